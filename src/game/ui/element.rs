//! A description of one interface node and its children. Lengths are in points.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;

use super::images::Art;
use super::{Action, Entrance, UiEvent};
use crate::rules::Bowl;

/// The usual gap between the parts of a page.
pub const GAP: f32 = 12.0;

#[derive(Clone, Default)]
pub struct Element {
    /// An element keeps its entity from frame to frame by its key, or else by its place.
    pub key: Option<Cow<'static, str>>,
    pub node: Node,
    /// Set by [`Self::at_most`].
    pub is_capped: bool,
    pub fill: Option<Color>,
    /// A second colour, from which the fill shades.
    pub shading: Option<Shading>,
    pub edge: Option<Color>,
    pub outline: Option<Color>,
    pub shadow: bool,
    pub transform: UiTransform,
    /// How far the element and its children have faded: 0 is opaque and 1 invisible.
    pub fade: f32,
    pub content: Content,
    pub control: Option<Control>,
    /// An animation played when the element appears, and again whenever the number changes.
    pub entrance: Option<(Entrance, u32)>,
    pub on_appear: Option<Action>,
    pub voice: Voice,
    /// The name of a part that scrolls, and the offset at which it appears.
    pub scrolls: Option<(&'static str, f32)>,
    /// The element is scrolled into view when it appears.
    pub is_revealed: bool,
    /// The element is drawn over its siblings.
    pub is_raised: bool,
    /// The element's ancestors do not clip it.
    pub is_unclipped: bool,
    pub children: Vec<Element>,
}

#[derive(Clone, Copy)]
pub enum Shading {
    Top(Color),
    Left(Color),
    Middle(Color),
}

/// What a screen reader gets of an element and its children.
#[derive(Clone, Default, PartialEq)]
pub enum Voice {
    /// Text outside a control is read out when it appears.
    #[default]
    Plain,
    /// The element's text can be found, but changes too often to be read out.
    Quiet,
    /// The element's text only repeats what a control says, or is out of use.
    Hidden,
    /// This string is read out in place of the element's text, when it appears or changes.
    Says(String),
}

#[derive(Clone, Default)]
pub enum Content {
    #[default]
    Nothing,
    Text {
        text: String,
        size: f32,
        color: Color,
        heavy: bool,
        layout: TextLayout,
    },
    Picture {
        art: Art,
        /// `None` takes the size that the layout gives the element.
        size: Option<Vec2>,
        tint: Color,
    },
}

/// Anything that can be pressed: a button, a pit, a slider.
#[derive(Component, Clone)]
pub struct Control {
    /// The control's id, which is unique on its screen.
    pub id: Cow<'static, str>,
    /// What a screen reader calls the control.
    pub label: String,
    pub effect: Effect,
    pub enabled: bool,
    /// Whether a switch is on or a choice is taken.
    pub selected: Option<bool>,
    /// Whether the control has the focus when its screen opens.
    pub main: bool,
}

#[derive(Clone)]
pub enum Effect {
    Press(Action),
    /// Follows the pointer, from 0 at the left end to 1 at the right.
    Slide(Arc<dyn Fn(f32) -> Action + Send + Sync>),
    Pick(Bowl),
}

impl Control {
    pub fn bowl(&self) -> Option<Bowl> {
        match self.effect {
            Effect::Pick(bowl) => Some(bowl),
            _ => None,
        }
    }

    pub fn slides(&self) -> bool {
        matches!(self.effect, Effect::Slide(_))
    }

    pub fn new(id: impl Into<Cow<'static, str>>, label: String, effect: Effect) -> Self {
        Self {
            id: id.into(),
            label,
            effect,
            enabled: true,
            selected: None,
            main: false,
        }
    }
}

/// Children side by side, centred.
pub fn row() -> Element {
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..default()
    };
    Element { node, ..default() }
}

pub fn column() -> Element {
    row().style(|node| node.flex_direction = FlexDirection::Column)
}

/// Children one under another from the top, each as wide as the stack.
pub fn stack() -> Element {
    column().gap(GAP).style(|node| {
        (node.align_items, node.justify_content) = (AlignItems::Stretch, JustifyContent::Start);
        node.min_width = px(0);
    })
}

/// Children in columns of equal width. Those in one row have the same height.
pub fn grid(columns: usize) -> Element {
    stack().style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns.max(1) as u16, 1.0);
    })
}

/// Children that share a row, and go on in another where their words need it.
pub fn flow(children: impl IntoIterator<Item = impl Into<Element>>) -> Element {
    let children = children.into_iter().map(|child| child.into().grow());
    row()
        .wrap()
        .gap(8.0)
        .align(AlignItems::Stretch)
        .children(children)
}

pub fn picture(art: impl Into<Art>, size: Vec2, tint: Color) -> Element {
    let (art, content_size) = (art.into(), Some(size));
    Element {
        content: Content::Picture {
            art,
            size: content_size,
            tint,
        },
        ..row().size(size)
    }
}

/// A picture that is painted to cover whatever room the layout gives it.
pub fn cover(art: impl Into<Art>) -> Element {
    Element {
        content: Content::Picture {
            art: art.into(),
            size: None,
            tint: Color::WHITE,
        },
        ..row()
    }
}

/// Centres `child` on a point, whatever its size.
pub fn pin(at: Vec2, mut child: Element) -> Element {
    Element {
        key: child.key.take(),
        ..row()
            .place(Rect::from_center_size(at, Vec2::ZERO))
            .child(child)
    }
}

impl Element {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn key(self, key: impl Into<Cow<'static, str>>) -> Self {
        Self {
            key: Some(key.into()),
            ..self
        }
    }

    pub fn child(mut self, child: impl Into<Self>) -> Self {
        let child = child.into();
        let is_column = self.node.flex_direction == FlexDirection::Column;
        self.children.push(if is_column && child.is_capped {
            child.in_own_row()
        } else {
            child
        });
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// In a column, Bevy finds a child's height before it applies the child's greatest width, so text
    /// that wraps would overflow. In a row the width comes first.
    fn in_own_row(mut self) -> Self {
        self.node.align_self = AlignSelf::Stretch;
        let holder = row().style(|node| {
            (node.width, node.flex_grow) = (percent(100), std::mem::take(&mut self.node.flex_grow))
        });
        Self {
            key: self.key.clone(),
            ..holder.child(self)
        }
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }

    /// Takes the element out of the flow and puts it at `area` within its parent.
    pub fn place(self, area: Rect) -> Self {
        self.size(area.size()).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(area.min.x), px(area.min.y));
        })
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    /// The first child goes to one end and the last to the other.
    pub fn spread(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::SpaceBetween)
    }

    /// The children gather at the start.
    pub fn at_start(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::Start)
    }

    /// The children gather in the middle of the element's length.
    pub fn at_middle(self) -> Self {
        self.style(|node| node.justify_content = JustifyContent::Center)
    }

    pub fn align(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    /// The element takes this share of a row's spare width, whatever its children would like.
    pub fn share(self, share: f32) -> Self {
        // Bevy measures text that has a least width as if it had just that width.
        let least = if matches!(self.content, Content::Text { .. }) {
            Val::Auto
        } else {
            px(0)
        };
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (share, px(0), least))
    }

    /// The element grows into any spare room.
    pub fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// The element is as wide as its parent but no wider than `width`, and is centred.
    pub fn at_most(mut self, width: f32) -> Self {
        self.is_capped = true;
        self.style(|node| {
            (node.width, node.max_width) = (percent(100), px(width));
            node.align_self = AlignSelf::Center;
        })
    }

    pub fn rounded(self, corners: BorderRadius) -> Self {
        self.style(|node| node.border_radius = corners)
    }

    /// Takes the element out of the flow and spreads it over its parent.
    pub fn behind(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            [node.left, node.right, node.top, node.bottom] = [px(0); 4];
        })
    }

    /// Takes the element out of the flow and puts it in its parent's top right corner.
    pub fn in_corner(self, inset: f32) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.right, node.top) = (px(inset), px(inset));
        })
    }

    pub fn revealed(self, is_revealed: bool) -> Self {
        Self {
            is_revealed,
            ..self
        }
    }

    pub fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn fill(self, color: Color, radius: f32) -> Self {
        Self {
            fill: Some(color),
            ..self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
        }
    }

    pub fn edge(self, color: Color, width: f32) -> Self {
        Self {
            edge: Some(color),
            ..self.style(|node| node.border = UiRect::all(px(width)))
        }
    }

    /// A fine, lighter line round a filled shape.
    pub fn rim(self, light: Color) -> Self {
        let color = self.fill.map_or(light, |fill| fill.mix(&light, 0.2));
        self.edge(color, 1.0)
    }

    pub fn shade(self, shading: Shading) -> Self {
        Self {
            shading: Some(shading),
            ..self
        }
    }

    pub fn shadow(self) -> Self {
        Self {
            shadow: true,
            ..self
        }
    }

    pub fn fade(self, fade: f32) -> Self {
        Self { fade, ..self }
    }

    pub fn voice(self, voice: Voice) -> Self {
        Self { voice, ..self }
    }

    /// Turns the element upside down, for the far player.
    pub fn turned(mut self, turned: bool) -> Self {
        if turned {
            self.transform.rotation = Rot2::PI;
        }
        self
    }

    pub fn enter(self, entrance: Entrance) -> Self {
        self.enter_on(entrance, 0)
    }

    pub fn enter_on(self, entrance: Entrance, number: u32) -> Self {
        Self {
            entrance: Some((entrance, number)),
            ..self
        }
    }

    pub fn on_appear(self, event: impl UiEvent) -> Self {
        Self {
            on_appear: Some(Action::new(event)),
            ..self
        }
    }

    pub fn control(self, control: Control) -> Self {
        Self {
            key: Some(control.id.clone()),
            control: Some(control),
            ..self
        }
    }

    /// Sets text in the heavy weight.
    pub fn heavy(mut self) -> Self {
        if let Content::Text { heavy, .. } = &mut self.content {
            *heavy = true;
        }
        self
    }

    /// Gives text this colour.
    pub fn ink(mut self, ink: Color) -> Self {
        if let Content::Text { color, .. } = &mut self.content {
            *color = ink;
        }
        self
    }

    pub fn centred(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.justify = Justify::Center;
        }
        self
    }

    pub fn left_aligned(mut self) -> Self {
        if let Content::Text { layout, .. } = &mut self.content {
            layout.justify = Justify::Left;
        }
        self
    }
}
