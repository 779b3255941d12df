//! The functions of `assets/web/host.js`, which says what each does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn canvas() -> JsValue;
    pub fn fail(cause: &str);
    pub fn listen(hear: &Closure<dyn Fn(String) -> bool>);
    pub fn mirror(nodes: &str, covered: bool);
    pub fn retitle(title: &str, language: &str);
    pub fn address() -> String;
    pub fn link() -> String;
    pub fn forget_link();
    pub fn has_focus() -> bool;
    pub fn has_finger() -> bool;
    pub fn is_leaving() -> bool;
    pub fn fill_screen(on: bool);
    pub fn ask_paste();
    pub fn copy_text(text: &str);
    pub fn copy_picture(png: &[u8]);
    pub fn local_millis() -> f64;
    pub fn random() -> f64;
    pub fn later(work: JsValue, millis: u32);
    pub fn play(samples: &[f32], rate: u32);

    pub fn session_number() -> u32;
    pub fn read(name: &str) -> Option<String>;
    #[wasm_bindgen(catch)]
    pub fn write(name: &str, text: Option<&str>) -> Result<(), JsValue>;
    pub fn watch_records(changed: JsValue);
    pub fn cause_of(error: JsValue) -> String;

    pub fn fetch_language(tag: &str);
    pub fn language_file(tag: &str, name: &str) -> Option<Vec<u8>>;

    pub fn limit_files(bytes: f64);
    pub fn pick(folder: bool);
    #[wasm_bindgen(catch)]
    pub fn picked(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    pub fn download(name: &str, bytes: &[u8]);
}
