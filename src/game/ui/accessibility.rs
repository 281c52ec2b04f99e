//! What screen readers are told of an element.

use accesskit::{Action, Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::element::{Content, Element};

/// Bevy fills in where it is.
pub fn describe(mut entity: EntityWorldMut, element: &Element) {
    let (role, name) = match (&element.control, &element.announcement, &element.content) {
        (Some(control), ..) => (Role::Button, &control.label),
        (_, Some(announcement), _) => (Role::Status, announcement),
        (.., Content::Text { text, .. }) => (Role::Label, text),
        _ => return,
    };
    if !entity.contains::<AccessibilityNode>() {
        let mut node = accesskit::Node::new(role);
        match role {
            Role::Button => [Action::Click, Action::Focus]
                .into_iter()
                .for_each(|action| node.add_action(action)),
            Role::Status => node.set_live(Live::Polite),
            _ => {}
        }
        entity.insert(AccessibilityNode(node));
        if let Some(mut computed) = entity.get_mut::<ComputedNode>() {
            computed.set_changed();
        }
    }
    let Some(mut node) = entity.get_mut::<AccessibilityNode>() else {
        return;
    };
    if node.label() != Some(name) {
        node.set_label(name.as_str());
        if role == Role::Label {
            node.set_value(name.as_str());
        }
    }
    if let Some(control) = &element.control {
        if node.is_disabled() == control.enabled {
            if control.enabled {
                node.clear_disabled()
            } else {
                node.set_disabled()
            }
        }
        if let Some(toggled) = control
            .selected
            .map(Into::into)
            .filter(|&new| node.toggled() != Some(new))
        {
            node.set_toggled(toggled);
        }
    }
}
