//! The buttons in the visited pane's heading.

use egui::{Popup, Rect, Role, Ui, WidgetInfo, pos2, vec2};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::ui::widgets::{UiContext, button_width, flat, row};
use crate::scenario::View;
use crate::text::t;

const GAP: f32 = 2.0;

pub(super) struct Switcher {
    rect: Rect,
    /// How many of the views have a button. The others are in a menu.
    shown: usize,
    menu_label: Option<String>,
}

impl Switcher {
    /// As many buttons as leave room for the heading.
    pub fn fitting(cx: &UiContext<'_>, pane: Rect) -> Option<Self> {
        let (views, size) = (in_order(cx), cx.style.size);
        let with = |shown: usize| {
            let menu_label = match shown {
                0 if pane.width() > size.small * 20.0 => Some(format!("{} ▼", t!(cx.lang, "view-menu"))),
                _ => (shown < views.len()).then(|| "▼".to_owned()),
            };
            let labels = views[..shown].iter().map(|&view| label_of(cx, view)).chain(menu_label.clone());
            let width: f32 = labels.map(|label| button_width(cx, &label) + GAP).sum();
            let corner = pos2(pane.right() - width - 3.0, pane.top() + 4.0);
            Self { rect: Rect::from_min_size(corner, vec2(width, size.body + 12.0)), shown, menu_label }
        };
        let leaves = |switcher: &Self, ems: f32| switcher.width() + size.small * ems <= pane.width();
        let switcher =
            [(3, 20.0), (2, 14.0)].into_iter().find(|&(shown, ems)| shown <= views.len() && leaves(&with(shown), ems));
        let switcher = with(switcher.map_or(0, |(shown, _)| shown));
        (cx.state.searches().is_some() && leaves(&switcher, 3.0) && pane.height() > 40.0).then_some(switcher)
    }

    pub fn width(&self) -> f32 {
        self.rect.width()
    }

    pub fn show(self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        let (current, views) = (cx.state.scenario().view, in_order(cx));
        let (shown, others) = views.split_at(self.shown);
        row(ui, "switcher", self.rect, |ui| {
            (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (self.rect.height(), 0.0);
            ui.spacing_mut().item_spacing.x = GAP;
            for &view in shown {
                if flat(ui, cx, &label_of(cx, view), view == current).clicked() {
                    cx.push(Command::SetView(view));
                }
            }
            if let Some(label) = &self.menu_label {
                let button = flat(ui, cx, label, self.shown > 0 && others.contains(&current));
                button.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(cx.lang, "view-menu")));
                Popup::menu(&button).show(|ui| menu_ui(ui, cx, others));
            }
        });
    }
}

/// The tree comes after the two main views of the array.
fn in_order(cx: &UiContext<'_>) -> Vec<View> {
    let mut views = cx.state.session().views().to_vec();
    let rest = 2.min(views.len() - 1);
    views[rest..].sort_by_key(|&view| view != View::Tree);
    views
}

fn label_of(cx: &UiContext<'_>, view: View) -> String {
    cx.state.session().axes().map(|axes| cx.lang.view(view, axes)).unwrap_or_default()
}

fn menu_ui(ui: &mut Ui, cx: &mut UiContext<'_>, views: &[View]) {
    let scenario = cx.state.scenario();
    for &view in views {
        if ui.selectable_label(view == scenario.view, label_of(cx, view)).clicked() {
            cx.push(Command::SetView(view));
        }
    }
    if let Some(world) = cx.state.searches().map(|searches| searches.own().world()).filter(|each| each.axes().is_pair())
    {
        ui.separator();
        let other = world.pieces(0)[1 - scenario.held].look;
        if ui.button(t!(cx.lang, "view-held", piece = cx.lang.look(other))).clicked() {
            cx.push(Action::SwapHeld);
        }
    }
}
