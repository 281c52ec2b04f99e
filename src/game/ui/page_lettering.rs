//! A page cannot read the system's fonts, so the browser draws any text that ours lacks a letter for.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::element::{Content, Element, Voice};
use super::images::{Art, BOLD_FONT};
use super::{has_letter, wrapping};
use crate::art::Picture;

#[wasm_bindgen(raw_module = "./lettering.js")]
extern "C" {
    /// The text's width and height, in ems.
    fn measure(text: &str) -> Vec<f32>;
    /// White, in RGBA.
    fn draw(text: &str, width: u32, height: u32) -> Vec<u8>;
}

/// Gives the page the game's font, so that the page need not download it.
#[wasm_bindgen]
pub fn font() -> Vec<u8> {
    BOLD_FONT.to_vec()
}

const LONGEST_LINE: f32 = 290.0;

thread_local!(static TEXTS: RefCell<Vec<(String, Vec2)>> = RefCell::default());

/// Turns each such text into a picture.
pub fn replace_in(element: &mut Element) {
    element.children.iter_mut().for_each(replace_in);
    let Content::Text {
        text,
        size,
        color,
        layout,
        ..
    } = &element.content
    else {
        return;
    };
    if text
        .chars()
        .all(|letter| letter.is_ascii() || has_letter(letter))
    {
        return;
    }
    // A picture does not wrap, so its lines are made short enough for the narrowest dialog.
    let text = &match layout.linebreak {
        LineBreak::NoWrap => text.clone(),
        _ => wrapping::between_words(text, LONGEST_LINE / size)
            .unwrap_or_else(|| wrapping::anywhere(text, LONGEST_LINE / size, usize::MAX))
            .join("\n"),
    };
    let (index, ems) = TEXTS.with_borrow_mut(|texts| {
        let index = texts
            .iter()
            .position(|(known, _)| known == text)
            .unwrap_or_else(|| {
                texts.push((text.clone(), Vec2::from_slice(&measure(text))));
                texts.len() - 1
            });
        (index, texts[index].1)
    });
    if element.voice == Voice::Plain {
        element.voice = Voice::Says(text.replace('\n', " "));
    }
    let (size, tint) = (ems * *size, *color);
    (element.node.width, element.node.height) = (px(size.x), px(size.y));
    element.content = Content::Picture {
        art: Art::Lettering(index),
        size: Some(size),
        tint,
    };
}

pub fn picture(index: usize, size: UVec2) -> Picture {
    Picture {
        width: size.x,
        height: size.y,
        rgba: TEXTS.with_borrow(|texts| draw(&texts[index].0, size.x, size.y)),
    }
}
