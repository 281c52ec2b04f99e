//! Where the stages lie on the journey's maps. The numbers follow the paths in `assets/art/places`.

use glam::{Vec2, vec2};

const WIDE_SIZE: Vec2 = vec2(1280.0, 720.0);
const TALL_SIZE: Vec2 = vec2(400.0, 840.0);

type Stops = [[u16; 2]; 7];

#[rustfmt::skip]
pub(super) const WIDE: [Stops; 6] = [
    [[245, 490], [325, 385], [480, 375], [590, 470], [745, 490], [860, 445], [925, 326]],
    [[265, 445], [425, 492], [600, 498], [775, 495], [940, 465], [925, 332], [735, 322]],
    [[240, 345], [290, 462], [430, 482], [685, 470], [825, 498], [858, 384], [950, 306]],
    [[1040, 485], [985, 365], [850, 345], [790, 465], [640, 490], [520, 440], [425, 335]],
    [[250, 495], [290, 380], [420, 340], [570, 335], [705, 370], [770, 480], [930, 354]],
    [[260, 498], [440, 494], [620, 500], [790, 499], [860, 398], [560, 385], [685, 258]],
];
#[rustfmt::skip]
const TALL: [Stops; 6] = [
    [[80, 585], [200, 575], [315, 530], [230, 458], [105, 440], [110, 338], [225, 300]],
    [[312, 582], [195, 586], [85, 545], [70, 435], [180, 412], [305, 405], [210, 298]],
    [[320, 588], [205, 585], [85, 575], [105, 478], [225, 490], [300, 358], [215, 280]],
    [[332, 585], [330, 468], [208, 468], [140, 590], [68, 515], [85, 400], [270, 308]],
    [[66, 415], [72, 520], [160, 588], [280, 580], [335, 485], [305, 385], [170, 285]],
    [[85, 588], [205, 582], [320, 550], [235, 470], [110, 465], [265, 372], [150, 262]],
];

/// Where a chapter's stops lie in a picture of this size, and the length there of one of the map's units.
pub fn stops_in(chapter: usize, size: Vec2) -> ([Vec2; 7], f32) {
    let (stops, whole) = match size.y > size.x {
        true => (TALL[chapter], TALL_SIZE),
        false => (WIDE[chapter], WIDE_SIZE),
    };
    let scale = (size / whole).max_element();
    let place = |[x, y]: [u16; 2]| (vec2(x.into(), y.into()) - whole / 2.0) * scale + size / 2.0;
    (stops.map(place), scale)
}
