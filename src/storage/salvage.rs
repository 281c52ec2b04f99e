//! Reading a TOML file in which some values are faulty.

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::Value;

/// A file with more faulty values than this is treated as damaged. Each costs another pass.
const MOST_SKIPPED: usize = 100;

/// Deserialises `file` without its faulty values, whose keys it also returns.
pub fn salvage<T: DeserializeOwned>(file: toml::Table) -> Option<(T, Vec<String>)> {
    let (mut file, mut skipped) = (Value::Table(file), Vec::<String>::new());
    for _ in 0..=MOST_SKIPPED {
        let error = match serde_path_to_error::deserialize(file.clone()) {
            Ok(value) => return Some((value, skipped)),
            Err(error) => error,
        };
        remove(&mut file, &Vec::from_iter(error.path()))?;
        // A table that cannot do without a faulty value goes too, and the value is the one to name.
        let key = error.path().to_string();
        if !skipped.last().is_some_and(|last| last.starts_with(&key)) {
            skipped.push(key);
        }
    }
    None
}

/// Removes the deepest value that `path` leads to.
fn remove(parent: &mut Value, path: &[&Segment]) -> Option<Value> {
    match (parent, path.split_first()?) {
        (Value::Table(table), (Segment::Map { key } | Segment::Enum { variant: key }, rest)) => {
            remove(table.get_mut(key)?, rest).or_else(|| table.remove(key))
        }
        (Value::Array(array), (&&Segment::Seq { index }, rest)) => {
            remove(array.get_mut(index)?, rest).or_else(|| Some(array.remove(index)))
        }
        _ => None,
    }
}
