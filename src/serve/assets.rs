//! The page's files, which are built into the program.

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::message::msg;
use crate::render::font::Face;

macro_rules! page_files {
    ($($name:literal)+) => {
        &[$(($name, include_bytes!(concat!("../../web/page/", $name))),)+]
    };
}

const FILES: &[(&str, &[u8])] = page_files!(
    "index.html" "icon.svg" "page.css" "board.css"
    "applied.js" "backup.js" "board.js" "dom.js" "editor.js" "engine.js" "english.js" "enter.js" "hint.js" "host.js"
    "keys.js" "library.js" "link.js" "main.js" "play.js" "selection.js" "session.js" "set.js" "share.js" "spanish.js"
    "steps.js" "store.js" "walk.js" "words.js"
);

fn find(name: &str) -> Option<&'static [u8]> {
    match name {
        "regular.ttf" | "bold.ttf" => Some(Face::get(name == "bold.ttf").data),
        _ => FILES.iter().find(|(own, _)| *own == name).map(|(_, bytes)| *bytes),
    }
}

pub(super) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(bytes) = find(name).filter(|_| [Method::GET, Method::HEAD].contains(&method)) else {
        return super::refusal(StatusCode::NOT_FOUND, msg!("serve-not-found"), &headers);
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    ([(header::CONTENT_TYPE, media_type)], bytes).into_response()
}
