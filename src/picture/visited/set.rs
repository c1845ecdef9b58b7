//! A visited set has no shape, so it is drawn as a list: each state with its depth, the newest last.

use emath::{Align2, Rect, pos2, vec2};

use super::super::canvas::line_height;
use super::super::side::Side;
use super::super::theme::along;
use super::super::{Canvas, Pen, Style, font};
use crate::search::Mark;
use crate::text::t;

const GAP: f32 = 5.0;
/// A search that queues without marking must not make a frame look through all its entries.
const MAX_SCANNED_ENTRIES: usize = 20_000;

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>) {
    let (Style { theme, lang, size }, moment) = (canvas.style, &side.moment);
    let badge = font::width("000", size.small) + GAP;
    let (numbers, name) = side.widest_state(lang);
    let widest = itertools::join(std::iter::once(numbers).chain(name), " ");
    let item = vec2(font::width(&widest, size.small) + badge + 3.0 * GAP, line_height(size.small) + GAP);
    let (heading, list) = body.split_top_bottom_at_y(body.top() + item.y);
    let [columns, rows] = [0, 1].map(|axis| ((list.size()[axis] + GAP) / (item[axis] + GAP)) as usize);

    let newest_first = (0..moment.queued()).rev().take(MAX_SCANNED_ENTRIES);
    let has_marked = |id: &u32| moment.mark_for(moment.state_of(*id)).and_then(Mark::entry) == Some(*id);
    let mut marked = newest_first.filter(has_marked);
    let shown: Vec<u32> = marked.by_ref().take(columns * rows).collect();
    if marked.next().is_some() || moment.queued() as usize > MAX_SCANNED_ENTRIES {
        canvas.label(&t!(lang, "set-newest"), heading, size.small, theme.muted);
    }
    for (place, &id) in shown.iter().rev().enumerate() {
        let corner = list.min + vec2((place % columns) as f32, (place / columns) as f32) * (item + vec2(GAP, GAP));
        let (rect, entry) = (Rect::from_min_size(corner, item), side.recording.entry(id));
        let fill = match moment.current() {
            Some(current) if current.id == id => theme.popped,
            _ if moment.is_popped(id) => along(theme.done, 0.4),
            _ => theme.waiting,
        };
        let pen = if side.lit() == Some(entry.state) {
            Pen::new(3.0, theme.ink)
        } else if moment.just_queued().contains(&id) {
            Pen::new(2.0, theme.queued)
        } else {
            Pen::NONE
        };
        let (label, depth) = rect.shrink2(vec2(GAP, 0.0)).split_left_right_at_x(rect.right() - badge);
        canvas.rect(rect, 5.0, fill, pen);
        canvas.label(&lang.state(side.recording.puzzle(), entry.state), label, size.small, theme.ink_on(fill));
        canvas.line([pos2(depth.left(), rect.top()), pos2(depth.left(), rect.bottom())], Pen::new(1.0, theme.card));
        canvas.text(entry.depth.to_string(), depth.center(), Align2::CENTER_CENTER, size.small, theme.ink_on(fill));
        if canvas.pointer_in(rect).is_some() {
            canvas.pointed = Some(side.spot(entry.state, Some(id)));
        }
    }
}
