use crate::puzzle::{Kind, MoveOrder, Variation, Variations};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub order: MoveOrder,
    /// No path may have more moves than this.
    pub limit: Option<u32>,
    pub with: Variations,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingsError {
    Order { given: String, kind: Kind },
    Limit { given: String },
    Variation { given: String, kind: Kind, nearest: Option<String> },
}

impl Settings {
    /// The search that the judge expects.
    pub fn plain(kind: Kind) -> Self {
        Self { order: MoveOrder::new(kind.spec().moves), limit: kind.spec().limit, with: Variations::NONE }
    }

    pub fn set_order(&mut self, kind: Kind, letters: &str) -> Result<(), SettingsError> {
        self.order = MoveOrder::parse(letters.trim(), kind.spec().moves)
            .ok_or_else(|| SettingsError::Order { given: letters.to_owned(), kind })?;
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
    pub fn set_variations(&mut self, kind: Kind, lists: &[impl AsRef<str>]) -> Result<(), SettingsError> {
        let known = || kind.spec().variations();
        let find = |name: &str| {
            known().find(|each| each.to_string().eq_ignore_ascii_case(name)).ok_or_else(|| {
                let nearest = nearest(name, known().map(|each| each.to_string()));
                SettingsError::Variation { given: name.to_owned(), kind, nearest }
            })
        };
        let names = lists.iter().flat_map(|list| list.as_ref().split(',')).map(str::trim);
        self.with = names.filter(|name| !matches!(*name, "" | "-" | "none")).map(find).collect::<Result<_, _>>()?;
        Ok(())
    }

    pub fn variations(&self, kind: Kind) -> impl Iterator<Item = Variation> + use<> {
        let with = self.with;
        kind.spec().variations().filter(move |each| with.has(*each))
    }

    pub fn limit_text(&self) -> String {
        self.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string())
    }

    /// The flags that ask the command line for this search.
    pub fn flags(&self, kind: Kind) -> String {
        let plain = Self::plain(kind);
        let with = itertools::join(self.variations(kind), ",");
        let flags = [
            (!with.is_empty()).then(|| format!("--with {with}")),
            (self.limit != plain.limit).then(|| format!("--limit {}", self.limit_text())),
            (self.order != plain.order).then(|| format!("--order {}", self.order)),
        ];
        itertools::join(flags.into_iter().flatten(), " ")
    }

    /// The right search to set beside this one. It keeps the move order, so that the two part
    /// only where the mistake acts, unless the order is all that was changed.
    pub fn baseline(&self, kind: Kind) -> Self {
        let plain = Self::plain(kind);
        let same_order = Self { order: self.order.clone(), ..plain.clone() };
        if same_order == *self { plain } else { same_order }
    }
}

/// The known name that `given` is most likely a slip for.
pub(crate) fn nearest<S: AsRef<str>>(given: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let given: String = given.chars().take(40).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&given, name.as_ref()), name));
    let (score, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score > 0.7).then(|| name.as_ref().to_owned())
}
