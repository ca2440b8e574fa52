//! Shares a book's matter out among its pages.

use std::ops::Range;

use super::front::{self, Chapter};
use super::grids::{Layout, Part, Places};
use super::matter::{Item, Matter, Section};
use super::sheet::{Furniture, GUTTERS, Sheet};
use super::{hints, lesson};
use crate::Error;
use crate::message::{Message, msg};
use crate::render::Style;
use crate::render::pdf::Bookmark;
use crate::scene::Scene;

/// By default a book's cells have room for pencil marks, and its answers are easy to read.
const ROOMY_CELL: f32 = 32.0;
const PLAIN_DIGIT: f32 = 10.0;
/// The counts of answers that fill a page well.
const ANSWERS_A_PAGE: [usize; 5] = [12, 9, 6, 4, 2];
/// In ems. With less room than this, words would be broken.
const LEAST_ROOM: f32 = 12.0;

/// What would be too small.
#[derive(Clone, Copy)]
pub enum Misfit {
    /// With how many there are on a page.
    Grids(Part, usize),
    Page,
}

enum Body {
    Set(Scene),
    Grids { part: Part, items: Range<usize>, per_page: usize },
}

pub struct Plan<'a> {
    matter: &'a Matter<'a>,
    sheet: Sheet<'a>,
    pages: Vec<(Body, Furniture)>,
    chapters: Vec<Chapter>,
    /// For each item.
    places: Vec<Places>,
}

fn numbers(items: &[Item]) -> Message {
    let (first, last) = (items[0].number, items[items.len() - 1].number);
    msg!("book-numbers", count = items.len(), first, last)
}

impl<'a> Plan<'a> {
    /// With the narrowest gutter that its own pages allow.
    pub fn new(matter: &'a Matter, style: &'a Style) -> Result<Plan<'a>, Misfit> {
        let mut least_pages = matter.items.len() / style.per_page.unwrap_or(2);
        loop {
            let fitting = GUTTERS.into_iter().find(|&(most, _)| least_pages <= most);
            let (most, gutter) = fitting.expect("the last gutter is for any number");
            let plan = Plan::on(matter, Sheet::new(style, gutter))?;
            if plan.pages.len() <= most || !style.is_book {
                return Ok(plan);
            }
            least_pages = plan.pages.len();
        }
    }

    fn on(matter: &'a Matter, sheet: Sheet<'a>) -> Result<Plan<'a>, Misfit> {
        let (style, items) = (sheet.style, &matter.items[..]);
        if sheet.width.min(sheet.height) < LEAST_ROOM * sheet.limits.text.max(4.0) {
            return Err(Misfit::Page);
        }
        let places = vec![Places::default(); items.len()];
        let mut plan = Plan { matter, sheet, pages: Vec::new(), chapters: Vec::new(), places };
        let contents = if style.is_book { plan.add_front()? } else { 0 };
        let per_page = style.per_page.unwrap_or_else(|| plan.usual_puzzles_a_page());
        for section in &matter.sections {
            let note = Some(numbers(&items[section.items.clone()]));
            let chapter = plan.open(section.name.clone(), note);
            if style.is_book {
                let divider = front::divider(&plan.sheet, &plan.chapters[chapter], section.grade);
                plan.add_pages(divider.into_pages(), &Furniture::Nothing);
            }
            plan.add_grids(Part::Puzzles, section.items.clone(), per_page, &Furniture::Head(None))?;
        }
        if style.has_hints {
            plan.add_hints();
        }
        if style.has_solutions {
            plan.add_answers()?;
        }
        if style.is_book {
            plan.turn_to_right_page();
            let pages = front::contents(&plan.sheet, &plan.chapters).into_iter();
            pages.zip(contents..).for_each(|(scene, index)| plan.pages[index].0 = Body::Set(scene));
        }
        Ok(plan)
    }

    fn add_pages(&mut self, scenes: Vec<Scene>, furniture: &Furniture) {
        self.pages.extend(scenes.into_iter().map(|scene| (Body::Set(scene), furniture.clone())));
    }

    fn turn_to_right_page(&mut self) {
        if self.sheet.style.is_book && self.pages.len() % 2 == 1 {
            self.add_pages(vec![Scene::new(0.0, 0.0)], &Furniture::Nothing);
        }
    }

    /// Starts a chapter, and returns its index.
    fn open(&mut self, name: Message, note: Option<Message>) -> usize {
        self.turn_to_right_page();
        self.chapters.push(Chapter { name, note, page: self.pages.len() });
        self.chapters.len() - 1
    }

    /// Returns the index of the first page that is kept for the contents.
    fn add_front(&mut self) -> Result<usize, Misfit> {
        let (matter, style) = (self.matter, self.sheet.style);
        self.add_pages(front::title_page(&self.sheet, matter), &Furniture::Nothing);
        if let Some(text) = &style.copyright {
            self.add_pages(front::copyright_page(&self.sheet, text), &Furniture::Nothing);
        }
        self.turn_to_right_page();
        let contents = self.pages.len();
        // Each chapter takes one line, whatever it says.
        let count = 1
            + matter.sections.len()
            + usize::from(style.has_hints)
            + usize::from(style.has_solutions);
        let blank = |_| Chapter { name: msg!("book-contents"), note: None, page: 0 };
        let chapters: Vec<Chapter> = (0..count).map(blank).collect();
        self.add_pages(front::contents(&self.sheet, &chapters), &Furniture::Number);
        self.open(msg!("book-how-to-play"), None);
        self.add_pages(lesson::pages(&self.sheet, matter).ok_or(Misfit::Page)?, &Furniture::Number);
        Ok(contents)
    }

    /// Whether every page of `per_page` of these `items` passes the `test`.
    fn suits(
        &self,
        part: Part,
        items: &[Item],
        per_page: usize,
        test: impl Fn(&Layout) -> bool,
    ) -> bool {
        items.chunks(per_page).all(|items| test(&Layout::new(&self.sheet, part, items, per_page)))
    }

    fn usual_puzzles_a_page(&self) -> usize {
        let (style, least) = (self.sheet.style, self.sheet.limits.text);
        let is_roomy = |page: &Layout| page.has_cells_of(ROOMY_CELL) && page.has_text_of(least);
        let Matter { items, sections, .. } = self.matter;
        let has_room =
            |own: &Section| self.suits(Part::Puzzles, &items[own.items.clone()], 2, is_roomy);
        let has_two = items.len() > 1
            && !style.is_large_print
            && (!style.is_book || sections.iter().all(has_room));
        if has_two { 2 } else { 1 }
    }

    fn usual_answers_a_page(&self) -> usize {
        let (style, least) = (self.sheet.style, self.sheet.limits.text);
        // Where there are sums, they are the smallest text, and the digits are far larger.
        let size = if style.has_answer_cages { least } else { PLAIN_DIGIT.max(least) };
        if !style.is_book && !style.is_large_print {
            return 6;
        }
        let is_plain = |&count: &usize| {
            self.suits(Part::Answers, &self.matter.items, count, |page| page.has_text_of(size))
        };
        ANSWERS_A_PAGE.into_iter().find(is_plain).unwrap_or(1)
    }

    fn add_grids(
        &mut self,
        part: Part,
        all: Range<usize>,
        per_page: usize,
        head: &Furniture,
    ) -> Result<(), Misfit> {
        for start in all.clone().step_by(per_page) {
            let (items, page) = (start..all.end.min(start + per_page), self.pages.len() + 1);
            let layout =
                Layout::new(&self.sheet, part, &self.matter.items[items.clone()], per_page);
            if !layout.has_text_of(self.sheet.limits.text) {
                return Err(Misfit::Grids(part, per_page));
            }
            for places in &mut self.places[items.clone()] {
                match part {
                    Part::Puzzles => places.puzzle = page,
                    Part::Answers => places.answer = Some(page),
                }
            }
            self.pages.push((Body::Grids { part, items, per_page }, head.clone()));
        }
        Ok(())
    }

    fn add_hints(&mut self) {
        let (items, head) = (&self.matter.items, Furniture::Head(Some(msg!("book-hints"))));
        let chapter = self.open(msg!("book-hints"), None);
        let mut divider = front::divider(&self.sheet, &self.chapters[chapter], None);
        hints::introduce(&mut divider, &self.sheet, items);
        let furniture = if self.sheet.style.is_book { &Furniture::Nothing } else { &head };
        self.add_pages(divider.into_pages(), furniture);
        let (pages, starts) = hints::pages(&self.sheet, items);
        for (places, start) in self.places.iter_mut().zip(starts) {
            places.hints = Some(self.pages.len() + start + 1);
        }
        self.add_pages(pages, &head);
    }

    fn add_answers(&mut self) -> Result<(), Misfit> {
        let (style, chapter) = (self.sheet.style, self.open(msg!("book-solutions"), None));
        if style.is_book {
            let divider = front::divider(&self.sheet, &self.chapters[chapter], None);
            self.add_pages(divider.into_pages(), &Furniture::Nothing);
        }
        let per_page = style.answers_per_page.unwrap_or_else(|| self.usual_answers_a_page());
        let head = Furniture::Head(Some(msg!("book-solutions")));
        self.add_grids(Part::Answers, 0..self.places.len(), per_page, &head)
    }

    pub fn scenes(&self) -> impl Iterator<Item = Result<Scene, Error>> {
        self.pages.iter().enumerate().map(|(index, (body, furniture))| {
            let body = match body {
                Body::Set(scene) => scene.clone(),
                Body::Grids { part, items, per_page } => {
                    let own = &self.matter.items[items.clone()];
                    Layout::new(&self.sheet, *part, own, *per_page)
                        .scene(&self.places[items.clone()])?
                }
            };
            Ok(self.sheet.page(index, body, furniture, &self.matter.title))
        })
    }

    /// One for each chapter, with one for each of its grids.
    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let bookmark = |name: &Message, page| Bookmark {
            title: self.sheet.name(name),
            page,
            children: Vec::new(),
        };
        let mut all: Vec<Bookmark> =
            self.chapters.iter().map(|it| bookmark(&it.name, it.page)).collect();
        for (page, (body, _)) in self.pages.iter().enumerate() {
            let Body::Grids { part, items, .. } = body else { continue };
            let chapter = self.chapters.partition_point(|chapter| chapter.page <= page) - 1;
            for &Item { number, .. } in &self.matter.items[items.clone()] {
                let name = match part {
                    Part::Puzzles => msg!("book-puzzle", number),
                    Part::Answers => msg!("book-solution", number),
                };
                all[chapter].children.push(bookmark(&name, page));
            }
        }
        all
    }
}
