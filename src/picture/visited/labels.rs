//! What is written over a plate, from the longest form to the shortest.

use std::ops::Range;

use itertools::Itertools as _;

use super::sheet::Emblem;
use crate::picture::canvas::{Canvas, Style};
use crate::picture::pane::{Side, Spans};
use crate::puzzle::Figure;
use crate::text::t;

/// The layer that starts at `base`: a value for each axis besides the row and the column.
pub(super) fn of_layer(canvas: &Canvas, side: &Side<'_>, base: u32) -> Vec<Spans> {
    let Style { theme, lang, .. } = canvas.style;
    let all_axes = side.recording.axes();
    let fields = all_axes.fields();
    let values = side.recording.projection().axes().coords(base).0;
    let layer_axes = all_axes.layer_axes().unwrap_or_default();
    let kept = layer_axes.filter(|&axis| side.recording.projection().keeps(axis));
    let of_axes = kept.map(|axis| lang.layer_labels(&fields[axis], values[axis])).collect_vec();
    let forms = if of_axes.is_empty() && side.show.lone_side().is_some() {
        return Vec::new();
    } else if of_axes.is_empty() {
        [t!(lang, "layer-for-all"), t!(lang, "layer-only"), String::new()]
    } else {
        [0, 1, 2].map(|form| of_axes.iter().map(|labels| &labels[form]).join(", "))
    };
    forms.map(|form| Spans::plain(form, theme.ink)).into()
}

/// The title of the layer that starts at `base`, if its states are those in which a bar lies one way.
pub(super) fn emblem(canvas: &Canvas, side: &Side<'_>, base: u32) -> Option<Emblem> {
    let projection = side.recording.projection();
    let [_, _, field] = side.recording.axes().fields() else { return None };
    let names = field.value_names().filter(|_| projection.keeps(2))?;
    let value = projection.axes().coords(base).0[2];
    let piece = *side.recording.world().pieces(projection.state_at(base, 0)).first()?;
    let lines = [format!("{} = {value}", field.name), canvas.style.lang.phrase(*names.get(value as usize)?)];
    (piece.look.figure == Figure::Bar).then_some(Emblem { piece, lines })
}

/// The slice that starts at `base`, in which the axes `free` vary.
pub(super) fn of_slice(canvas: &Canvas, side: &Side<'_>, base: u32, free: Range<usize>) -> Vec<Spans> {
    let theme = canvas.style.theme;
    let kept = side.recording.projection().axes();
    let values = kept.coords(base).0;
    let fixed = |axis: usize| (!free.contains(&axis)).then(|| values[axis].to_string());
    let all = Spans::subscripts(theme, side, |axis| fixed(axis).or(Some(kept.fields()[axis].name.clone())));
    let named = Spans::plain(side.visited_name(), theme.muted).then(all.clone());
    if kept.is_pair() {
        return vec![named, all, Spans::subscripts(theme, side, fixed)];
    }
    let mut labels = of_layer(canvas, side, base);
    labels.insert(0, named.and("   ", theme.ink).then(labels[1].clone()));
    labels
}
