//! An element as a node of the screen readers' tree.
//!
//! Bevy orders only the children of a node, so every element gets one, and the tree reads in the
//! order of the screen. Readers pass over the plain containers.

use accesskit::{Action, Node, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::element::{Content, Element};

/// Gives an entity its accessibility node, whose bounds Bevy fills in. `wordless` hides any text, as
/// within a button, which has a name.
pub fn describe(mut entity: EntityWorldMut, element: &Element, wordless: bool) {
    let (role, name) = match (&element.control, &element.content) {
        (Some(control), _) => (Role::Button, Some(control.label.clone())),
        (_, Content::Text { text, .. }) => (Role::Label, Some(unwrapped(text))),
        (_, Content::Picture { .. }) => (Role::Image, None),
        (_, Content::Nothing) => (Role::GenericContainer, None),
    };
    let mut node = Node::new(role);
    if role == Role::Image || role == Role::Label && wordless {
        node.set_hidden();
    } else if let Some(name) = name {
        if role == Role::Label {
            node.set_value(name.as_str());
        }
        node.set_label(name);
    }
    if let Some(control) = &element.control {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        node.add_action(Action::ScrollIntoView);
        if !control.enabled {
            node.set_disabled();
        }
        if let Some(selected) = control.selected {
            node.set_toggled(selected.into());
        }
    }
    let told = |node: &Node| {
        (
            node.role(),
            node.is_hidden(),
            node.is_disabled(),
            node.toggled(),
        )
    };
    let old = entity.get::<AccessibilityNode>();
    if old.is_none_or(|old| told(old) != told(&node) || old.label() != node.label()) {
        if let Some(description) = old.and_then(|old| old.description()) {
            node.set_description(description);
        }
        entity.insert(AccessibilityNode(node));
        if let Some(mut computed) = entity.get_mut::<ComputedNode>() {
            computed.set_changed();
        }
    }
}

pub fn unwrapped(text: &str) -> String {
    text.replace("-\n", "-").replace('\n', " ")
}
