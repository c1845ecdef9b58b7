//! Between a search's settings and the fields of a file.

use super::v1;
use super::values::Limit;
use crate::puzzle::Kind;
use crate::scenario::error::Cause;
use crate::search::Settings;

/// The error has the name of its field.
pub(super) fn read(file: &v1::Search, kind: Kind) -> Result<Settings, (Cause, &'static str)> {
    let at = |field| move |error| (Cause::Settings(error), field);
    let mut settings = Settings::plain(kind.schema());
    if let Some(order) = &file.order {
        settings.set_order(kind.schema(), order).map_err(at("order"))?;
    }
    match &file.limit {
        None => {}
        Some(None) => settings.limit = None,
        Some(Some(Limit::Number(number))) => settings.set_limit(&number.to_string()).map_err(at("limit"))?,
        Some(Some(Limit::Text(text))) => settings.set_limit(text).map_err(at("limit"))?,
    }
    settings.set_variations(kind.schema(), &file.with).map_err(at("with"))?;
    Ok(settings)
}

pub(super) fn written(settings: &Settings, kind: Kind) -> v1::Search {
    let plain = Settings::plain(kind.schema());
    let limit = match settings.limit {
        Some(moves) => Limit::Number(moves.into()),
        None => Limit::Text(settings.limit_text()),
    };
    v1::Search {
        order: (settings.order != plain.order).then(|| settings.order.to_string()),
        limit: (settings.limit != plain.limit).then_some(Some(limit)),
        with: settings.variation_names(kind.schema()),
    }
}
