//! The right-hand pages that open the book and its chapters. Each has its name in a cage.

use super::pages::{Furniture, Pages};
use super::paper::Area;
use super::pdf::{CENTRE, LEFT, Stroke};
use super::typeface::Type;

const LEADING: f32 = 1.2;

impl Pages<'_> {
    /// `total` goes where a cage has its sum, and `remark` goes underneath.
    pub fn opener(&mut self, name: &str, size: f32, total: &str, remark: &str) {
        let (body, em) = (self.body(), self.em);
        let (style, lines) = self.fit(name, size, body.inset([2.0 * em, 0.0, 2.0 * em, 0.0]));
        let height = lines.len() as f32 * LEADING * style.size + (7.0 * em).min(body.height / 4.0);
        let top = body.top + 0.3 * (body.height - height);
        let cage = Area { top, height, ..body }.inset([1.0, 0.0, 1.0, 0.0]);
        self.cage(cage, total);
        let middle_line = (lines.len() - 1) as f32 / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let y =
                top + height / 2.0 + (0.36 + LEADING * (index as f32 - middle_line)) * style.size;
            self.document.text(line, style, [body.middle(), y], CENTRE);
        }
        let style = self.document.typeface.shrink(remark, Type::plain(1.3 * em), body.width);
        self.document.text(remark, style, [body.middle(), cage.bottom() + 3.0 * em], CENTRE);
        self.end(Furniture::None);
    }

    /// The largest type, up to `size`, in which a name takes at most a third of an area and has no
    /// word broken. A very long word is broken all the same.
    fn fit<'b>(&self, name: &'b str, size: f32, area: Area) -> (Type, Vec<&'b str>) {
        let (typeface, mut style) = (&self.document.typeface, Type::bold(size));
        loop {
            let lines = typeface.wrap(name, style, area.width);
            let are_words_whole = name.split(' ').all(|it| typeface.width(it, style) <= area.width);
            let is_short = lines.len() as f32 * LEADING * style.size <= area.height / 3.0;
            if is_short && (are_words_whole || style.size < size / 2.0) {
                return (style, lines);
            }
            style.size *= 0.95;
        }
    }

    fn cage(&mut self, area: Area, total: &str) {
        let (style, em) = (Type::plain(1.6 * self.em), self.em);
        self.document.text(total, style, [area.left - 1.0, area.top + 0.7 * style.size], LEFT);
        let [across, down] = match total {
            "" => [0.0; 2],
            _ => [self.document.typeface.width(total, style) + 0.5 * em, style.size + 0.2 * em],
        };
        let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
        let corners = [
            [left + across, top],
            [right, top],
            [right, bottom],
            [left, bottom],
            [left, top + down],
        ];
        let ends = corners.windows(2).flat_map(|side| dashes(side[0], side[1], 0.5 * em));
        self.document.lines(ends, Stroke { width: 0.12 * em, grey: 0.0, is_round: false });
    }
}

/// With a dash at each end, and gaps as long as the dashes.
fn dashes(from: [f32; 2], to: [f32; 2], length: f32) -> impl Iterator<Item = [[f32; 2]; 2]> {
    let steps = ((to[0] - from[0]).hypot(to[1] - from[1]) / length) as usize | 1;
    let point = move |step: usize| {
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step as f32 / steps as f32)
    };
    (0..steps).step_by(2).map(move |step| [point(step), point(step + 1)])
}
