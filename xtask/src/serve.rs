//! `cargo xtask serve`: the site, for a phone on the same network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::web;

const DEFAULT_PORT: u16 = 8080;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on, as IP or IP:PORT. 127.0.0.1 keeps the site to this machine; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0:8080", value_parser = parse_address)]
    bind: SocketAddr,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.replace("localhost", "127.0.0.1");
    text.parse()
        .or_else(|_| text.parse().map(|ip: IpAddr| SocketAddr::new(ip, DEFAULT_PORT)))
        .map_err(|_| "expected an IP address with or without a port, such as 127.0.0.1:8080")
}

pub fn run(options: &Options) -> Result<()> {
    web::build()?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::bind(options.bind).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {} (choose another with --bind)", options.bind))?;
        announce(listener.local_addr()?)?;
        // Over plain HTTP there is no service worker, so only this makes a phone notice a new build.
        let revalidate = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        let site = axum::Router::new().fallback_service(ServeDir::new(web::dist())).layer(revalidate);
        Ok(axum::serve(listener, site).await?)
    })
}

fn announce(mut address: SocketAddr) -> Result<()> {
    if address.ip().is_unspecified() {
        address.set_ip(local_ip_address::local_ip().unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    let url = format!("http://{address}/");
    let code = QrCode::new(&url)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let place = if address.ip().is_loopback() { "this machine" } else { "a phone on the same network" };
    println!("{code}\nOpen {url} on {place}. Ctrl+C stops the server.");
    Ok(())
}
