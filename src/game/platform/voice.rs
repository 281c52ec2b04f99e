//! The system's voice. Only a real window or page has one.

use bevy::prelude::*;

/// The language tags that the system can speak, such as `en-GB`. Empty where it has no voice.
#[derive(Resource, Default)]
pub struct Voices(pub Vec<String>);

impl Voices {
    pub fn speak(&self, language: &str) -> bool {
        self.0.iter().any(|tag| is_of_language(tag, language))
    }
}

pub fn is_of_language(tag: &str, language: &str) -> bool {
    tag.split(['-', '_']).next() == Some(language)
}

/// Speaks the text in place of whatever is being said. An empty text only stops the voice.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Speak {
    pub text: String,
    pub language: &'static str,
    /// The volume, from 0 to 1.
    pub volume: f32,
}
