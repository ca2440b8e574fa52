//! The page's files, which are built into the program.

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

use crate::message::msg;
use crate::render::font::Face;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

fn find(name: &str) -> Option<&'static [u8]> {
    match name {
        "regular.ttf" | "bold.ttf" => Some(Face::get(name == "bold.ttf").data),
        _ => PAGE.get_file(name).map(File::contents),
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
