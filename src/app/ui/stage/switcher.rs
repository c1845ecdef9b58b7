//! The buttons in the visited pane's heading.

use egui::{Popup, Rect, Role, Ui, WidgetInfo};

use super::heading;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::ui::widgets::{UiContext, button_width, flat};
use crate::scenario::View;
use crate::text::t;

const GAP: f32 = 2.0;
/// How many views may have a button, and the room in ems that they must leave for the heading. The first that fits
/// is taken.
const ARRANGEMENTS: [(usize, f32); 3] = [(3, 20.0), (2, 14.0), (0, 3.0)];
/// In a pane wider than this many ems, a menu that stands alone has a word beside its arrow.
const NAMED_MENU_EMS: f32 = 20.0;

/// The buttons and the menu that choose the view of visited.
pub(super) struct Switcher {
    rect: Rect,
    /// How many of the views have a button. The others are in a menu.
    shown: usize,
    menu_label: Option<String>,
}

impl Switcher {
    /// As many buttons as leave room for the heading.
    pub fn fitting(cx: &UiContext<'_>, pane: Rect) -> Option<Self> {
        if cx.state.searches().is_none() || pane.height() <= heading::MIN_PANE_HEIGHT {
            return None;
        }
        let views = in_order(cx);
        for (shown, heading_ems) in ARRANGEMENTS {
            if shown > views.len() {
                continue;
            }
            let switcher = Self::new(cx, pane, &views, shown);
            if switcher.width() + cx.style.size.small * heading_ems <= pane.width() {
                return Some(switcher);
            }
        }
        None
    }

    fn new(cx: &UiContext<'_>, pane: Rect, views: &[View], shown: usize) -> Self {
        let menu_label = if shown == 0 && pane.width() > cx.style.size.small * NAMED_MENU_EMS {
            Some(format!("{} ▼", t!(cx.lang, "view-menu")))
        } else {
            (shown < views.len()).then(|| "▼".to_owned())
        };
        let labels = views[..shown].iter().map(|&view| label_of(cx, view)).chain(menu_label.clone());
        let width = labels.map(|label| button_width(cx, &label) + GAP).sum();
        Self { rect: heading::place(cx, pane, width), shown, menu_label }
    }

    pub fn width(&self) -> f32 {
        self.rect.width()
    }

    pub fn show(self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        let current = cx.state.session().drawn_view();
        let views = in_order(cx);
        let (shown, others) = views.split_at(self.shown);
        heading::row_ui(ui, "switcher", self.rect, GAP, |ui| {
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

/// The views in the order of their buttons. The tree comes after the two main views of the array.
fn in_order(cx: &UiContext<'_>) -> Vec<View> {
    let mut views = cx.state.session().views();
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
        if ui.selectable_label(view == cx.state.session().drawn_view(), label_of(cx, view)).clicked() {
            cx.push(Command::SetView(view));
        }
    }
    let Some(searches) = cx.state.searches() else { return };
    let world = searches.own().world();
    if world.axes().is_pair() {
        ui.separator();
        let other = world.pieces(0)[1 - scenario.held].look;
        if ui.button(t!(cx.lang, "view-held", piece = cx.lang.look(other))).clicked() {
            cx.push(Action::SwapHeld);
        }
    }
}
