//! The interface, in a window or on a page. Only this module knows egui.

mod app;
mod assignment;
mod board;
mod dialogs;
pub mod entry;
mod file_jobs;
mod marking;
mod panels;
mod picture;
mod request;
mod style;
mod view;
mod widgets;

#[cfg(test)]
mod tests;
