//! What can be chosen about a search: the move order, the limit and the variations.

use crate::puzzle::{MoveOrder, Schema, Variation, Variations};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub order: MoveOrder,
    /// No path may have more moves than this.
    pub limit: Option<u32>,
    pub with: Variations,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingsError {
    Order { given: String, usual: MoveOrder },
    OrderOfGraph,
    Limit { given: String },
    Variation { given: String, known: Vec<String> },
}

impl Settings {
    /// The search that the judge expects.
    pub fn plain(schema: &Schema) -> Self {
        Self { order: MoveOrder::new(&schema.moves), limit: schema.limit, with: Variations::NONE }
    }

    pub fn set_order(&mut self, schema: &Schema, letters: &str) -> Result<(), SettingsError> {
        if schema.axes.is_graph() {
            return Err(SettingsError::OrderOfGraph);
        }
        self.order = MoveOrder::parse(letters.trim(), &schema.moves)
            .ok_or_else(|| SettingsError::Order { given: letters.to_owned(), usual: MoveOrder::new(&schema.moves) })?;
        Ok(())
    }

    /// `text` is a whole number or `none`.
    pub fn set_limit(&mut self, text: &str) -> Result<(), SettingsError> {
        self.limit = match text.trim() {
            none if none.eq_ignore_ascii_case("none") => None,
            number => Some(number.parse().map_err(|_| SettingsError::Limit { given: text.to_owned() })?),
        };
        Ok(())
    }

    /// Replaces the variations. Each of `lists` is one name, or several joined by commas;
    /// `none` and `-` name nothing.
    pub fn set_variations(&mut self, schema: &Schema, lists: &[impl AsRef<str>]) -> Result<(), SettingsError> {
        let names = lists.iter().flat_map(|list| list.as_ref().split(',')).map(str::trim);
        let names = names.filter(|name| !matches!(*name, "" | "-" | "none"));
        self.with = names.map(|name| variation_named(schema, name)).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// The variations that are switched on, in the schema's order.
    pub fn variations(&self, schema: &Schema) -> impl Iterator<Item = Variation> {
        schema.variations().into_iter().filter(|variation| self.with.has(*variation))
    }

    pub fn variation_names(&self, schema: &Schema) -> Vec<String> {
        self.variations(schema).map(|variation| schema.name_of(variation)).collect()
    }

    pub fn limit_text(&self) -> String {
        self.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string())
    }

    /// The flags that ask the command line for this search.
    pub fn flags(&self, schema: &Schema) -> String {
        let plain = Self::plain(schema);
        let with = self.variation_names(schema).join(",");
        let mut flags = Vec::new();
        if !with.is_empty() {
            flags.push(format!("--with {with}"));
        }
        if self.limit != plain.limit {
            flags.push(format!("--limit {}", self.limit_text()));
        }
        if self.order != plain.order {
            flags.push(format!("--order {}", self.order));
        }
        flags.join(" ")
    }

    /// The right search to compare this one with. It keeps the move order, so that the two differ only where the
    /// mistake acts. If the order is all that was changed, it has the usual order.
    pub fn baseline(&self, schema: &Schema) -> Self {
        let plain = Self::plain(schema);
        let same_order = Self { order: self.order.clone(), ..plain.clone() };
        if same_order == *self { plain } else { same_order }
    }
}

fn variation_named(schema: &Schema, name: &str) -> Result<Variation, SettingsError> {
    let variations = schema.variations();
    let known: Vec<String> = variations.iter().map(|&variation| schema.name_of(variation)).collect();
    match known.iter().position(|known| known.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(variations[index]),
        None => Err(SettingsError::Variation { given: name.to_owned(), known }),
    }
}
