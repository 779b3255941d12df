//! The app on a web page.

mod languages;
mod messages;
mod mirror;

use std::process::ExitCode;

use eframe::egui::{
    self, Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand,
};
use wasm_bindgen::prelude::{Closure, JsCast};

use crate::launch::Launch;
use crate::platform::persistence::Persistence;
use crate::platform::web::{Chooser, LIST_LIMITS, LocalStore, host};
use crate::ui::app::{App, Environment, Linked};
use crate::ui::picture;
use crate::ui::request::Request;
use messages::Message;
use mirror::Mirror;

const SAMPLE_RATE: u32 = 48_000;

struct Page {
    app: App,
    /// What the page has told since the last frame.
    events: Vec<Event>,
    mirror: Mirror,
    /// The puzzle or the set in the address, which stays there only while it is being played.
    linked: Option<Linked>,
}

pub fn open() -> ExitCode {
    wasm_bindgen_futures::spawn_local(async {
        let runner = eframe::WebRunner::new();
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        let create: eframe::AppCreator<'_> =
            Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
        if let Err(error) = runner.start(host::canvas().unchecked_into(), options, create).await {
            return host::fail(&host::cause_of(error));
        }
        let hear = Closure::new(move |json: String| {
            let heard = runner.app_mut::<Page>().zip(serde_json::from_str(&json).ok());
            heard.is_some_and(|(mut page, message)| page.hear(message))
        });
        host::listen(&hear);
        hear.forget();
    });
    ExitCode::SUCCESS
}

impl Page {
    fn new(ctx: &Context) -> Self {
        ctx.enable_accesskit();
        host::limit_files(LIST_LIMITS.bytes as f64);
        languages::keep_fetched();
        let (persistence, restored) = Persistence::open(Box::new(LocalStore));
        let environment = Environment::new(Some(persistence), restored, Chooser);
        let mut app = App::new(ctx, Launch::default(), environment);
        app.sounds.speaker =
            Box::new(|sound, volume| host::play(&sound.samples(SAMPLE_RATE, volume), SAMPLE_RATE));
        app.input.by_finger = host::has_finger();
        let mut page = Self { app, events: Vec::new(), mirror: Mirror::default(), linked: None };
        page.hear(Message::Link { returning: false });
        page
    }

    /// Tells whether the app has a use for it, so that the browser should not act on it too.
    fn hear(&mut self, message: Message) -> bool {
        let app = &mut self.app;
        app.ctx.request_repaint();
        match message {
            Message::Key(key) => {
                let is_typing = app.ctx.text_edit_focused();
                self.events.extend(key.events(is_typing));
                let request = |keystroke| app.request_for(keystroke);
                return is_typing && key.is_plain() || key.keystroke().and_then(request).is_some();
            }
            Message::Paste { text } => self.events.push(Event::Paste(text)),
            Message::Act { node, click } => self.events.extend(mirror::action(&node, click)),
            Message::Files { paths } => {
                app.open_dropped(paths.into_iter().map(Into::into).collect());
            }
            Message::Copy { accepted } => app.on_browser_copy(accepted),
            Message::Language { tag } => {
                languages::keep_fetched();
                if tag == app.preferences.language() {
                    app.on_language_fetched();
                }
            }
            Message::Link { returning } => {
                self.linked = Some(host::link())
                    .filter(|it| !it.is_empty())
                    .and_then(|it| app.follow_link(&it, returning));
            }
            Message::LeftFullScreen if app.appearance.presenting.is_some() => {
                app.execute(Request::TogglePresentation);
            }
            Message::LeftFullScreen => {}
            Message::Leaving => app.save_session(),
        }
        false
    }
}

/// Tells whether this was a command to copy. eframe would not say if the browser refused it.
fn copy(command: &OutputCommand) -> bool {
    match command {
        OutputCommand::CopyText(text) => host::copy_text(text),
        OutputCommand::CopyImage(image) => match picture::png(image) {
            Ok(png) => host::copy_picture(&png),
            Err(_) => return false,
        },
        _ => return false,
    }
    true
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // To eframe, only its canvas can have the keyboard.
        input.focused = host::has_focus();
        input.events.append(&mut self.events);
        self.app.raw_input_hook(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        if let Some(tag) = self.app.preferences.language_to_fetch.take() {
            host::fetch_language(tag);
        }
        let play = self.app.play.visible();
        if self.linked.take_if(|linked| !linked.is_on_board(play)).is_some() {
            host::forget_link();
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)) {
            match command {
                ViewportCommand::Title(title) => {
                    host::retitle(&title, self.app.preferences.text.language());
                }
                ViewportCommand::Fullscreen(on) => host::fill_screen(on),
                ViewportCommand::RequestPaste => host::ask_paste(),
                _ => {}
            }
        }
        output.platform_output.commands.retain(|command| !copy(command));
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.mirror.show(ctx, &tree);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
