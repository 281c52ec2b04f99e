//! Brings Bevy's UI entities into line with a tree of [`Element`]s, touching only what differs.

use std::borrow::Cow;
use std::mem::{Discriminant, discriminant};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::element::{Content, Control, Element, Shading};
use super::images::UiImages;
use super::scrolling::{Revealed, Scroller};
use super::{Appeared, Entrance, Voice};
use crate::game::core::layout::Layout;

pub struct Mounted {
    entity: Entity,
    key: Option<Cow<'static, str>>,
    kind: Discriminant<Content>,
    scrolls: Option<&'static str>,
    /// Seconds since the element's entrance began, and the number that began it.
    entrance: (f32, u32),
    children: Vec<Mounted>,
}

impl Mounted {
    fn stands_for(&self, element: &Element) -> bool {
        self.key == element.key
            && self.kind == discriminant(&element.content)
            && self.scrolls == element.scrolls.map(|it| it.0)
    }
}

pub struct Mounter<'w> {
    pub world: &'w mut World,
    /// Seconds since the last frame.
    pub step: f32,
    pub calm: bool,
    pub read_aloud: bool,
    pub controls: Vec<Entity>,
    /// Something looks different from the last frame.
    pub changed: bool,
}

impl Mounter<'_> {
    pub fn mount(
        &mut self,
        old: Option<Mounted>,
        element: &Element,
        opacity: f32,
        wordless: bool,
    ) -> Mounted {
        let mut mounted = old.unwrap_or_else(|| self.spawn(element));
        let entity = mounted.entity;
        let mut transform = element.transform;
        let opacity =
            opacity * (1.0 - element.fade) * self.animate(&mut mounted, element, &mut transform);
        let faded = |color: Color| color.with_alpha(color.alpha() * opacity);
        let shadow = || {
            let color = faded(Color::BLACK.with_alpha(0.38));
            BoxShadow::new(color, px(0), px(4), px(0), px(6))
        };
        let outline = |color| Outline::new(px(3), px(2), faded(color));
        let [fill, edge] = [element.fill, element.edge].map(|it| it.map_or(Color::NONE, faded));
        let gradient = element.shading.map(|shading| match shading {
            Shading::Top(top) => {
                LinearGradient::to_bottom(vec![faded(top).into(), fill.into()]).into()
            }
            Shading::Left(left) => {
                LinearGradient::to_right(vec![faded(left).into(), fill.into()]).into()
            }
            Shading::Middle(middle) => {
                let stops = vec![faded(middle).into(), fill.into()];
                let centre = UiPosition::top(px(0), percent(30));
                RadialGradient::new(centre, RadialGradientShape::FarthestCorner, stops).into()
            }
        });
        let fill = if gradient.is_some() {
            Color::NONE
        } else {
            fill
        };
        let node = &mut self.world.entity_mut(entity);
        if element.is_unclipped != node.contains::<OverrideClip>() {
            match element.is_unclipped {
                true => node.insert(OverrideClip),
                false => node.remove::<OverrideClip>(),
            };
        }
        self.changed |= set(node, Some(element.node.clone()))
            | set(
                node,
                gradient.map(|it: Gradient| BackgroundGradient(vec![it])),
            )
            | set(node, Some(ZIndex(element.is_raised.into())))
            | set(node, Some(transform))
            | set(node, Some(BackgroundColor(fill)))
            | set(node, Some(BorderColor::all(edge)))
            | set(node, element.outline.map(outline))
            | set(node, element.shadow.then(shadow));
        self.set_content(entity, &element.content, faded);
        self.set_control(entity, element.control.as_ref());
        let wordless = wordless || element.control.is_some() || element.voice == Voice::Hidden;
        if self.read_aloud {
            super::accessibility::describe(self.world.entity_mut(entity), element, wordless);
        }

        self.mount_children(&mut mounted, element, opacity, wordless);
        mounted
    }

    fn mount_children(
        &mut self,
        parent: &mut Mounted,
        element: &Element,
        opacity: f32,
        wordless: bool,
    ) {
        // The children before `index` are in their places, and the rest are spare.
        let children = &mut parent.children;
        let mut is_rearranged = false;
        for (index, child) in element.children.iter().enumerate() {
            let found = children[index..]
                .iter()
                .position(|old| old.stands_for(child));
            is_rearranged |= found != Some(0);
            let old = found.map(|skipped| children.remove(index + skipped));
            children.insert(index, self.mount(old, child, opacity, wordless));
        }
        for gone in children.drain(element.children.len()..) {
            self.world.despawn(gone.entity);
            is_rearranged = true;
        }
        if is_rearranged {
            let entities = Vec::from_iter(children.iter().map(|child| child.entity));
            self.world
                .entity_mut(parent.entity)
                .replace_children(&entities);
            self.changed = true;
        }
    }

    fn spawn(&mut self, element: &Element) -> Mounted {
        let entrance = match element.entrance {
            Some((Entrance::Pulse, number)) => (f32::INFINITY, number),
            Some((_, number)) => (-self.step, number),
            None => (0.0, 0),
        };
        let mut entity = self.world.spawn(element.node.clone());
        if let Some(key) = &element.key {
            entity.insert(Name::new(key.clone()));
        }
        if let Some((name, offset)) = element.scrolls {
            entity.insert((Scroller::named(name), ScrollPosition(Vec2::Y * offset)));
        }
        if element.is_revealed {
            entity.insert(Revealed);
        }
        let entity = entity.id();
        if let Some(action) = &element.on_appear {
            action.trigger(self.world);
        }
        Mounted {
            entity,
            key: element.key.clone(),
            kind: discriminant(&element.content),
            scrolls: element.scrolls.map(|it| it.0),
            entrance,
            children: Vec::new(),
        }
    }

    /// Applies the element's entrance to `transform`, and returns its opacity.
    fn animate(
        &mut self,
        mounted: &mut Mounted,
        element: &Element,
        transform: &mut UiTransform,
    ) -> f32 {
        let Some((entrance, number)) = element.entrance else {
            return 1.0;
        };
        if self.calm {
            return entrance.final_opacity();
        }
        let age = if number == mounted.entrance.1 {
            mounted.entrance.0 + self.step
        } else {
            0.0
        };
        mounted.entrance = (age, number);
        let opacity = entrance.play(age, transform);
        self.changed |= opacity.is_some();
        opacity.unwrap_or(entrance.final_opacity())
    }

    fn set_content(&mut self, entity: Entity, content: &Content, faded: impl Fn(Color) -> Color) {
        match content {
            Content::Nothing => {}
            Content::Text {
                text,
                size,
                color,
                heavy,
                layout,
            } => {
                let pictures = self.world.resource::<UiImages>();
                // The weight chooses among the system's fonts, for letters that ours lack.
                let (font, weight) = if *heavy {
                    (pictures.black.clone().into(), FontWeight::BLACK)
                } else {
                    (pictures.bold.clone().into(), FontWeight::BOLD)
                };
                let font = TextFont {
                    font,
                    weight,
                    font_size: FontSize::Px(*size),
                    ..default()
                };
                let node = &mut self.world.entity_mut(entity);
                self.changed |= set(node, Some(Text::new(text)))
                    | set(node, Some(font))
                    | set(node, Some(TextColor(faded(*color))));
                let shown = node
                    .get::<TextLayout>()
                    .map(|it| (it.justify, it.linebreak));
                if shown != Some((layout.justify, layout.linebreak)) {
                    node.insert(*layout);
                }
            }
            Content::Picture { art, size, tint } => {
                #[cfg(test)]
                self.world.entity_mut(entity).insert_if_new(IsPicture);
                let laid_out = self
                    .world
                    .get::<ComputedNode>(entity)
                    .map(ComputedNode::size);
                let pixels =
                    size.map(|size| size * self.world.resource::<Layout>().pixels_per_point);
                let Some(pixels) = pixels.or(laid_out.filter(|size| size.min_element() > 0.0))
                else {
                    return;
                };
                let image = self
                    .world
                    .resource_scope(|world, mut pictures: Mut<UiImages>| {
                        pictures.get(*art, pixels, &mut world.resource_mut())
                    });
                let color = faded(*tint);
                let shown = self.world.get::<ImageNode>(entity);
                // The last picture stays until the painter has finished the next.
                let Some(image) = image.or(shown.map(|shown| shown.image.clone())) else {
                    return;
                };
                if shown.is_none_or(|shown| shown.image != image || shown.color != color) {
                    let node = ImageNode {
                        image,
                        color,
                        image_mode: NodeImageMode::Stretch,
                        ..default()
                    };
                    self.world.entity_mut(entity).insert(node);
                    self.changed = true;
                }
            }
        }
    }

    fn set_control(&mut self, entity: Entity, control: Option<&Control>) {
        let now = self.world.resource::<Time<Real>>().elapsed();
        let mut node = self.world.entity_mut(entity);
        match (control, node.get_mut::<Control>()) {
            (Some(control), Some(mut old)) => *old = control.clone(),
            (Some(control), None) => _ = node.insert((control.clone(), Appeared(now))),
            (None, Some(_)) => _ = node.remove::<Control>(),
            (None, None) => {}
        }
        self.controls.extend(control.map(|_| entity));
    }
}

/// Marks a picture for the layout test, whether or not it has been painted.
#[cfg(test)]
#[derive(Component)]
pub struct IsPicture;

/// Sets a component, and says whether that changed anything.
fn set<C: Component<Mutability = Mutable> + PartialEq>(
    node: &mut EntityWorldMut,
    value: Option<C>,
) -> bool {
    match (node.get_mut::<C>(), value) {
        (Some(mut old), Some(new)) => return old.set_if_neq(new),
        (None, None) => return false,
        (None, Some(new)) => node.insert(new),
        (Some(_), None) => node.remove::<C>(),
    };
    true
}
