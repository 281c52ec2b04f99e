//! The interface's icons: bold, rounded and white, for the game to tint.

use super::pen::{
    Ink, Pen, Shape, arc, circle, curve, line, oval, polygon, rounded, star, symmetric,
};
use super::picture::Picture;

const WHITE: Ink = Ink::Solid(0xffffff);
const BOLD: f32 = 12.0;
const THIN: f32 = 8.5;

/// Declares [`Icon`] and `Icon::ALL` from one list.
macro_rules! icons {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon { $($name),* }

        #[cfg(any(test, feature = "dev"))]
        impl Icon {
            pub const ALL: [Self; [$(Icon::$name),*].len()] = [$(Self::$name),*];
        }
    };
}

icons! {
    Play Pause Menu Undo Redo Hint Back Close Check Next Previous First Last Home Settings Rules
    Lesson Puzzle History Review Export Rematch Person Friends Computer Watch Plus Minus More
    Sound Mute Language Star StarOutline Trophy Warning Info Calendar Backspace
    Keyboard Exit Lock Sparkle Target Folder Link Copy Paste Flip Pencil Trash List Chart
    Letters Code Flag Down
    HowMany Fuller IntoStore Landing
}

pub fn icon(icon: Icon, size: u32) -> Picture {
    let mut picture = Pen::draw(size, |pen| draw(pen, icon));
    for pixel in picture.rgba.as_chunks_mut::<4>().0 {
        pixel[..3].fill(255);
    }
    picture
}

/// One step of an icon's drawing.
enum Mark {
    Bold(Shape),
    Thin(Shape),
    Fill(Shape),
    /// A filled shape with rounded corners.
    Soft(Shape),
    /// A line rubbed out.
    Slit(Shape),
    /// An area rubbed out.
    Hole(Shape),
    /// The marks on the left, and their mirror image on the right.
    Paired(Vec<Mark>),
    Flipped(Icon),
}

use Mark::{Bold, Fill, Flipped, Hole, Paired, Slit, Soft, Thin};

impl Mark {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Bold(shape) => pen.stroke(shape, BOLD, WHITE),
            Thin(shape) => pen.stroke(shape, THIN, WHITE),
            Fill(shape) => pen.fill(shape, WHITE),
            Soft(shape) => pen.plump(shape, THIN, WHITE),
            Slit(shape) => pen.stroke(shape, THIN, Ink::Eraser),
            Hole(shape) => pen.fill(shape, Ink::Eraser),
            Paired(marks) => pen.both_sides(|pen| marks.iter().for_each(|mark| mark.draw(pen))),
            Flipped(icon) => pen.flipped(|pen| draw(pen, *icon)),
        }
    }
}

fn draw(pen: &mut Pen, icon: Icon) {
    marks(icon).iter().for_each(|mark| mark.draw(pen));
}

fn speaker() -> Mark {
    Soft(polygon(&[12, 40, 26, 40, 46, 22, 46, 78, 26, 60, 12, 60]))
}

fn five_points() -> Shape {
    star(50, 53, &[40.0, 19.5], 5)
}

fn twinkle(x: i16, y: i16, reach: i16) -> Mark {
    let waist = reach / 7;
    let offsets = [
        (0, -reach),
        (waist, -2 * waist),
        (2 * waist, -waist),
        (reach, 0),
        (2 * waist, waist),
        (waist, 2 * waist),
        (0, reach),
        (-waist, 2 * waist),
        (-2 * waist, waist),
        (-reach, 0),
        (-2 * waist, -waist),
        (-waist, -2 * waist),
        (0, -reach),
    ];
    Soft(curve(
        offsets.map(|(dx, dy)| [x + dx, y + dy]).as_flattened(),
    ))
}

/// A question mark 50 high, with its dot at the bottom.
fn question(x: i16, y: i16) -> [Mark; 2] {
    let hook = [
        -12, -35, -12, -52, 13, -52, 13, -36, 13, -26, 0, -27, 0, -15,
    ];
    let hook = hook
        .as_chunks()
        .0
        .iter()
        .flat_map(|[dx, dy]| [x + dx, y + dy]);
    [Thin(curve(&Vec::from_iter(hook))), Fill(circle(x, y, 5.5))]
}

fn stones(centres: &[i16], radius: f32) -> impl Iterator<Item = Mark> {
    centres
        .as_chunks()
        .0
        .iter()
        .map(move |&[x, y]| Fill(circle(x, y, radius)))
}

fn marks(icon: Icon) -> Vec<Mark> {
    let bar = |y| Bold(line(&[19, y, 81, y]));
    let disc = || Fill(circle(50, 50, 42.0));
    match icon {
        Icon::Flag => vec![
            Bold(line(&[24, 14, 24, 88])),
            Soft(polygon(&[26, 16, 84, 16, 70, 35, 84, 54, 26, 54])),
        ],
        Icon::Play => {
            let head = || polygon(&[31, 21, 80, 50, 31, 79]);
            vec![Fill(head()), Bold(head())]
        }
        Icon::Pause => vec![Paired(vec![Fill(rounded([22, 17, 43, 83], 7))])],
        Icon::Menu => vec![bar(26), bar(50), bar(74)],
        Icon::Undo => vec![
            Bold(curve(&[
                22, 37, 30, 37, 50, 37, 60, 37, 90, 37, 90, 80, 60, 80, 55, 80, 45, 80, 38, 80,
            ])),
            Bold(line(&[36, 18, 17, 37, 36, 56])),
        ],
        Icon::Flip => vec![
            Bold(line(&[31, 82, 31, 20])),
            Bold(line(&[14, 36, 31, 18, 48, 36])),
            Bold(line(&[69, 18, 69, 80])),
            Bold(line(&[52, 64, 69, 82, 86, 64])),
        ],
        Icon::Pencil => vec![
            Soft(polygon(&[16, 84, 21, 64, 68, 17, 83, 32, 36, 79])),
            Slit(line(&[54, 21, 79, 46])),
        ],
        Icon::Trash => vec![
            Soft(polygon(&[28, 42, 72, 42, 68, 86, 32, 86])),
            Thin(line(&[18, 26, 82, 26])),
            Thin(line(&[39, 26, 41, 13, 59, 13, 61, 26])),
        ],
        Icon::List => [26, 50, 74]
            .into_iter()
            .flat_map(|y| [Fill(circle(19, y, 7.5)), Bold(line(&[40, y, 83, y]))])
            .collect(),
        Icon::Redo => vec![Flipped(Icon::Undo)],
        Icon::Hint => vec![
            Fill(symmetric(&[
                50, 8, 76, 8, 88, 36, 73, 54, 68, 60, 65, 63, 65, 71, 60, 71, 55, 71, 50, 71,
            ])),
            Fill(rounded([37, 77, 63, 92], 7)),
            Slit(arc(50, 37, 15.0, 190, 255)),
        ],
        Icon::Back => vec![bar(50), Bold(line(&[45, 22, 17, 50, 45, 78]))],
        Icon::Close => vec![Paired(vec![Bold(line(&[25, 25, 75, 75]))])],
        Icon::Check => vec![Bold(line(&[18, 53, 40, 75, 83, 27]))],
        Icon::Next => vec![Bold(line(&[38, 20, 68, 50, 38, 80]))],
        Icon::Down => vec![Bold(line(&[20, 38, 50, 68, 80, 38]))],
        Icon::Previous => vec![Flipped(Icon::Next)],
        Icon::First => vec![Flipped(Icon::Last)],
        Icon::Last => vec![
            Bold(line(&[25, 23, 52, 50, 25, 77])),
            Bold(line(&[75, 23, 75, 77])),
        ],
        Icon::Home => vec![
            Soft(polygon(&[
                50, 14, 87, 48, 77, 48, 77, 83, 23, 83, 23, 48, 13, 48,
            ])),
            Hole(rounded([40, 58, 60, 99], 8)),
        ],
        Icon::Settings => vec![
            Soft(star(50, 50, &[38.0, 38.0, 27.0, 27.0, 27.0, 27.0, 38.0], 7)),
            Hole(circle(50, 50, 14.0)),
        ],
        Icon::Rules => vec![Paired(vec![Soft(
            curve(&[
                42, 27, 34, 20, 22, 19, 12, 21, 12, 40, 12, 60, 12, 74, 22, 72, 34, 73, 42, 80,
            ])
            .closed(),
        )])],
        Icon::Lesson => vec![
            Soft(symmetric(&[
                50, 50, 60, 50, 70, 50, 72, 50, 72, 60, 72, 65, 72, 71, 66, 78, 58, 80, 50, 80,
            ])),
            Slit(line(&[12, 47, 50, 65, 88, 47])),
            Soft(polygon(&[50, 20, 89, 38, 50, 56, 11, 38])),
            Thin(line(&[89, 38, 89, 66])),
        ],
        Icon::Puzzle => vec![
            Fill(rounded([13, 29, 72, 88], 8)),
            Fill(circle(43, 21, 12.5)),
            Fill(circle(80, 58, 12.5)),
            Hole(circle(20, 58, 11.0)),
            Hole(circle(43, 81, 11.0)),
        ],
        Icon::History => vec![
            Thin(arc(53, 50, 35.0, -165, 145)),
            Soft(polygon(&[11, 31, 31, 41, 14, 50])),
            Thin(line(&[53, 32, 53, 52, 66, 60])),
        ],
        Icon::Review => vec![
            Thin(circle(43, 43, 29.0)),
            Bold(line(&[66, 66, 85, 85])),
            Thin(line(&[30, 49, 39, 39, 46, 47, 56, 36])),
        ],
        Icon::Export => vec![
            Bold(line(&[50, 62, 50, 16])),
            Bold(line(&[32, 32, 50, 14, 68, 32])),
            Paired(vec![Bold(curve(&[
                17, 60, 17, 80, 17, 84, 34, 84, 40, 84, 45, 84, 50, 84,
            ]))]),
        ],
        Icon::Rematch => vec![
            Bold(arc(50, 50, 32.0, 195, 320)),
            Soft(polygon(&[85, 20, 85, 42, 63, 42])),
            Bold(arc(50, 50, 32.0, 15, 140)),
            Soft(polygon(&[15, 80, 15, 58, 37, 58])),
        ],
        Icon::Person => vec![
            Fill(circle(50, 30, 19.0)),
            Soft(curve(&[20, 84, 20, 52, 80, 52, 80, 84]).closed()),
        ],
        Icon::Friends => {
            let front = || curve(&[10, 81, 10, 53, 58, 53, 58, 81]).closed();
            vec![
                Fill(circle(70, 36, 13.5)),
                Soft(curve(&[50, 81, 48, 54, 90, 54, 90, 81]).closed()),
                Slit(curve(&[46, 54, 60, 58, 68, 70, 66, 90])),
                Fill(circle(34, 33, 16.0)),
                Soft(front()),
            ]
        }
        Icon::Computer => vec![
            Fill(rounded([18, 30, 82, 85], 15)),
            Thin(line(&[50, 30, 50, 18])),
            Fill(circle(50, 15, 7.5)),
            Paired(vec![Thin(line(&[9, 51, 9, 64])), Hole(circle(37, 52, 7.0))]),
            Slit(line(&[41, 71, 59, 71])),
        ],
        Icon::Watch => vec![
            Soft(curve(&[9, 50, 30, 15, 70, 15, 91, 50, 70, 85, 30, 85, 9, 50]).closed()),
            Slit(circle(50, 50, 15.5)),
        ],
        Icon::Plus => vec![bar(50), Bold(line(&[50, 19, 50, 81]))],
        Icon::Minus => vec![bar(50)],
        Icon::More => [20, 50, 80].map(|x| Fill(circle(x, 50, 10.0))).into(),
        Icon::Sound => vec![
            speaker(),
            Thin(arc(50, 50, 19.0, -42, 42)),
            Thin(arc(50, 50, 38.0, -46, 46)),
        ],
        Icon::Mute => vec![
            speaker(),
            Thin(line(&[65, 38, 89, 62])),
            Thin(line(&[65, 62, 89, 38])),
        ],
        Icon::Language => vec![
            Thin(circle(50, 50, 38.0)),
            Thin(oval(50, 50, 16.0, 38.0)),
            Thin(line(&[13, 50, 87, 50])),
        ],
        Icon::Star => vec![Soft(five_points())],
        Icon::StarOutline => vec![Thin(five_points())],
        Icon::Trophy => vec![
            Soft(curve(&[30, 15, 24, 74, 76, 74, 70, 15]).closed()),
            Paired(vec![Thin(curve(&[28, 24, 4, 18, 8, 48, 34, 50]))]),
            Bold(line(&[50, 60, 50, 80])),
            Fill(rounded([29, 77, 71, 90], 6)),
        ],
        Icon::Warning => vec![
            Soft(polygon(&[47, 15, 53, 15, 90, 78, 87, 83, 13, 83, 10, 78])),
            Slit(line(&[50, 37, 50, 56])),
            Hole(circle(50, 71, 5.5)),
        ],
        Icon::Info => vec![
            disc(),
            Slit(line(&[50, 48, 50, 71])),
            Hole(circle(50, 31, 6.0)),
        ],
        Icon::Calendar => vec![
            Thin(rounded([16, 22, 84, 85], 10)),
            Fill(rounded([16, 22, 84, 43], 5)),
            Paired(vec![Thin(line(&[34, 11, 34, 24]))]),
            Fill(rounded([53, 56, 71, 73], 4)),
        ],
        Icon::Backspace => vec![
            Soft(polygon(&[9, 50, 32, 24, 88, 24, 88, 76, 32, 76])),
            Slit(line(&[47, 39, 69, 61])),
            Slit(line(&[47, 61, 69, 39])),
        ],
        Icon::Keyboard => {
            let keys = (0..8).map(|key| Hole(circle(23 + key % 4 * 18, 36 + key / 4 * 14, 4.8)));
            let case = [
                Fill(rounded([6, 21, 94, 79], 11)),
                Slit(line(&[33, 66, 67, 66])),
            ];
            case.into_iter().chain(keys).collect()
        }
        Icon::Exit => vec![
            Bold(curve(&[
                42, 16, 18, 16, 17, 14, 17, 36, 17, 45, 17, 55, 17, 64, 17, 86, 18, 84, 42, 84,
            ])),
            Bold(line(&[42, 50, 84, 50])),
            Bold(line(&[68, 32, 86, 50, 68, 68])),
        ],
        Icon::Lock => vec![
            Thin(rounded([32, 13, 68, 70], 18)),
            Fill(rounded([18, 42, 82, 90], 11)),
            Slit(line(&[50, 60, 50, 72])),
        ],
        Icon::Folder => vec![
            Soft(polygon(&[13, 22, 38, 22, 47, 33, 87, 33, 87, 80, 13, 80])),
            Slit(line(&[26, 49, 74, 49])),
        ],
        Icon::Link => vec![
            Bold(line(&[36, 50, 64, 50])),
            Paired(vec![Thin(curve(&[
                41, 30, 38, 30, 33, 30, 28, 30, 2, 30, 2, 70, 28, 70, 33, 70, 38, 70, 41, 70,
            ]))]),
        ],
        Icon::Chart => [(12, 48), (40, 14), (68, 34)]
            .map(|(x, top)| Fill(rounded([x, top, x + 20, 86], 5)))
            .into(),
        Icon::Letters => vec![
            Bold(line(&[36, 82, 62, 18, 88, 82])),
            Thin(line(&[46, 62, 78, 62])),
            Thin(line(&[19, 18, 19, 44])),
            Thin(line(&[6, 31, 32, 31])),
        ],
        Icon::Code => [(14, 14), (58, 14), (14, 58)]
            .map(|(x, y)| Thin(rounded([x, y, x + 28, y + 28], 4)))
            .into_iter()
            .chain([(54, 54), (74, 74)].map(|(x, y)| Fill(rounded([x, y, x + 17, y + 17], 3))))
            .collect(),
        Icon::Copy => vec![
            Thin(line(&[36, 13, 84, 13, 84, 66])),
            Soft(polygon(&[17, 32, 65, 32, 65, 87, 17, 87])),
        ],
        Icon::Paste => vec![
            Thin(polygon(&[21, 21, 79, 21, 79, 88, 21, 88])),
            Soft(polygon(&[39, 11, 61, 11, 61, 28, 39, 28])),
            Thin(line(&[38, 51, 62, 51])),
            Thin(line(&[38, 69, 62, 69])),
        ],
        Icon::HowMany => stones(&[16, 67, 42, 67, 29, 44], 11.5)
            .chain(question(77, 73))
            .collect(),
        Icon::Fuller => stones(
            &[13, 83, 33, 83, 53, 83, 23, 66, 43, 66, 33, 49, 87, 83],
            8.5,
        )
        .chain([
            Thin(line(&[33, 8, 33, 30])),
            Thin(line(&[21, 20, 33, 32, 45, 20])),
        ])
        .collect(),
        Icon::IntoStore => vec![
            Fill(circle(16, 76, 11.0)),
            Thin(rounded([56, 44, 92, 92], 17)),
            Thin(curve(&[17, 54, 22, 2, 70, 0, 74, 30])),
            Thin(line(&[62, 23, 74, 33, 84, 21])),
        ],
        Icon::Landing => [
            Fill(circle(15, 78, 11.0)),
            Thin(curve(&[15, 56, 16, 8, 50, 4, 54, 36])),
            Thin(line(&[41, 30, 54, 41, 63, 27])),
        ]
        .into_iter()
        .chain(question(76, 88))
        .collect(),
        Icon::Sparkle => vec![twinkle(42, 57, 32), twinkle(78, 22, 11)],
        Icon::Target => vec![
            Thin(circle(50, 50, 38.0)),
            Thin(circle(50, 50, 21.0)),
            Fill(circle(50, 50, 8.0)),
        ],
    }
}
