//! The staff's address for the game, as a QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Kiosk;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::ui::{BODY, Element, Menu, Ui, row, stack};

pub const TAKE_HOME: Menu = Menu::dialog("take-home", view);

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Code>().add_systems(
        Update,
        encode
            .run_if(resource_changed::<Kiosk>)
            .in_set(FrameSystems::Follow),
    );
}

#[derive(Resource, Default)]
struct Code(Option<QrCode>);

fn encode(kiosk: Res<Kiosk>, mut code: ResMut<Code>) {
    code.0 = QrCode::encode_text(&kiosk.config.address, QrCodeEcc::Medium).ok();
}

fn view(ui: &Ui, _: usize) -> Element {
    let side = (ui.layout.size.min_element() - 110.0).min(300.0);
    let code = ui
        .get::<Code>()
        .0
        .as_ref()
        .map(|code| row().child(draw(ui, code, side)));
    let address = Phrase::verbatim(&ui.get::<Kiosk>().config.address);
    let words = stack().at_middle().children([
        ui.text("scan-to-play", BODY).centred(),
        ui.caption(address).centred(),
    ]);
    let parts = match ui.layout.upright {
        true => stack().children(code).child(words),
        false => row().gap(12.0).children(code).child(words.share(1.0)),
    };
    ui.titled_dialog("take-home", Vec::new()).child(parts)
}

/// A box for each run of dark modules. Modules are whole pixels, so that all are alike.
fn draw(ui: &Ui, code: &QrCode, most: f32) -> Element {
    let (across, pixels) = (
        (code.size() + 2 * QUIET_ZONE) as f32,
        ui.layout.pixels_per_point,
    );
    let module = (most * pixels / across).floor().max(1.0) / pixels;
    let corner = |x, y| (ivec2(x, y) + QUIET_ZONE).as_vec2() * module;
    let runs = (0..code.size()).flat_map(|y| {
        let is_dark = move |x| code.get_module(x, y);
        let starts = (0..code.size()).filter(move |&x| is_dark(x) && !is_dark(x - 1));
        starts.map(move |x| {
            let length = (x..code.size()).take_while(|&x| is_dark(x)).count() as i32;
            let area = Rect::from_corners(corner(x, y), corner(x + length, y + 1));
            row().place(area).fill(Color::BLACK, 0.0)
        })
    });
    row()
        .size(Vec2::splat(across * module))
        .fill(Color::WHITE, 2.0 * module)
        .children(runs)
}
