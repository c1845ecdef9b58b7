//! A worksheet as pages of shapes.

mod array;
mod fit;
mod pages;
mod problem;
mod program;
mod questions;
mod rows;
mod sheet;
mod table;

use fit::{Place, Work};
pub(crate) use pages::PAGE;
use pages::Pages;
pub(crate) use sheet::{Handout, TooLarge};

use super::canvas::{Shape, Style, Theme, TypeScale};

impl Handout<'_> {
    pub fn pages(&self) -> Result<Vec<Vec<Shape>>, TooLarge> {
        let mut pages = Pages::new(Style { theme: Theme::PAPER, lang: self.lang, size: TypeScale::PAPER });
        problem::draw(&mut pages, self)?;
        let Work { place, table, array } = Work::fitted(self, pages.canvas.style, pages.room())?;
        // The questions may as well fill the room that was too little for the work.
        let asks_first = place == Place::OwnPage && pages.has_room_for(|trial| questions::draw(trial, self));
        if asks_first {
            questions::draw(&mut pages, self);
        }
        if place == Place::OwnPage {
            pages.turn();
        }
        table.draw(&mut pages);
        array.draw(&mut pages);
        if !asks_first {
            questions::draw(&mut pages, self);
        }
        Ok(pages.finish(format!("{}   {}", self.label(), self.title()).trim_start()))
    }
}
