//! A worksheet as pages of shapes.

mod array;
mod grids;
mod pages;
mod problem;
mod questions;
mod sheet;
mod table;

pub(crate) use pages::PAGE;
use pages::Pages;
pub(crate) use sheet::{Handout, TooLarge};

use super::canvas::{Shape, Style, Theme, TypeScale};

impl Handout<'_> {
    pub fn pages(&self) -> Result<Vec<Vec<Shape>>, TooLarge> {
        let mut pages = Pages::new(Style { theme: Theme::PAPER, lang: self.lang, size: TypeScale::PAPER });
        problem::draw(&mut pages, self)?;
        table::draw(&mut pages, self);
        array::draw(&mut pages, self)?;
        questions::draw(&mut pages, self);
        Ok(pages.finish(format!("{}   {}", self.label(), self.title()).trim_start()))
    }
}
