//! A position in mid-move. Each change to the position is reported as an event.

use super::{Bowl, Ending, Event, Pit, Position, Side, Variant};

pub struct Board<Emit> {
    pub position: Position,
    pub mover: Side,
    pub emit: Emit,
}

impl<Emit: FnMut(Event)> Board<Emit> {
    /// Lifts a pit and drops its stones into the following bowls. Returns where the last one fell.
    pub fn sow(&mut self, from: Bowl, skips: impl Fn(Bowl) -> bool) -> Bowl {
        let stones = self.lift(from);
        self.drop_after(from, stones, skips)
    }

    /// As [`Self::sow`], but the first stone goes back into the pit, unless it was alone there.
    pub fn sow_leaving_one(&mut self, pit: Pit, skips: impl Fn(Bowl) -> bool) -> Bowl {
        let from = Bowl::Pit(self.mover, pit);
        let mut stones = self.lift(from);
        if stones > 1 {
            self.drop_into(from);
            stones -= 1;
        }
        self.drop_after(from, stones, skips)
    }

    pub fn capture(&mut self, from: Bowl) {
        let by = self.mover;
        self.empty_into_store(from, by, |stones| Event::Capture { by, from, stones });
    }

    /// Makes `pit` of the other row the mover's tuzdyk.
    pub fn make_tuzdyk(&mut self, pit: Pit) {
        let by = self.mover;
        self.position.tuzdyks[by] = Some(pit);
        (self.emit)(Event::Tuzdyk {
            by,
            at: Bowl::Pit(by.other(), pit),
        });
    }

    pub fn pay_tolls(&mut self) {
        for to in [self.mover, self.mover.other()] {
            if let Some(from) = self.position.tuzdyk_of(to) {
                self.empty_into_store(from, to, |stones| Event::Toll { to, from, stones });
            }
        }
    }

    pub fn finish(&mut self, ending: Ending, variant: Variant) {
        for from in self.position.width().rows() {
            let to = variant.heir(from.side());
            self.empty_into_store(from, to, |stones| Event::Sweep { to, from, stones });
        }
        self.position.turn = None;
        (self.emit)(Event::GameOver { ending });
    }

    fn lift(&mut self, from: Bowl) -> u8 {
        let stones = self.position.take(from);
        (self.emit)(Event::Lift { from, stones });
        stones
    }

    fn drop_after(&mut self, mut bowl: Bowl, stones: u8, skips: impl Fn(Bowl) -> bool) -> Bowl {
        let width = self.position.width();
        for _ in 0..stones {
            bowl = width.next(bowl);
            while skips(bowl) {
                bowl = width.next(bowl);
            }
            self.drop_into(bowl);
        }
        bowl
    }

    fn drop_into(&mut self, bowl: Bowl) {
        self.position.add(bowl, 1);
        (self.emit)(match bowl {
            Bowl::Pit(..) => Event::Sow { into: bowl },
            Bowl::Store(side) => Event::StoreDrop { side },
        });
    }

    fn empty_into_store(&mut self, from: Bowl, owner: Side, event: impl FnOnce(u8) -> Event) {
        let stones = self.position.take(from);
        if stones > 0 {
            self.position.add(Bowl::Store(owner), stones);
            (self.emit)(event(stones));
        }
    }
}
