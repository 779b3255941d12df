//! The desktop's light or dark preference on Linux, where winit does not report it.

use eframe::egui::{Context, Theme};

fn prefer(ctx: &Context, dark: bool) {
    ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(dark));
    ctx.request_repaint();
}

/// Keeps egui's fallback theme in step with the desktop for as long as the process runs.
pub fn follow(ctx: &Context) {
    prefer(ctx, std::env::var("GTK_THEME").is_ok_and(|name| name.to_lowercase().contains("dark")));
    #[cfg(target_os = "linux")]
    {
        let ctx = ctx.clone();
        std::thread::spawn(move || pollster::block_on(follow_portal(&ctx)));
    }
}

#[cfg(target_os = "linux")]
async fn follow_portal(ctx: &Context) -> zbus::Result<()> {
    use futures_lite::StreamExt;
    use zbus::zvariant::OwnedValue;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFERS_DARK: u32 = 1;
    let is_dark = |value: &OwnedValue| value.downcast_ref::<u32>() == Ok(PREFERS_DARK);

    let bus = zbus::Connection::session().await?;
    let service = "org.freedesktop.portal.Desktop";
    let path = "/org/freedesktop/portal/desktop";
    let portal = zbus::Proxy::new(&bus, service, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
        .await?;
    if is_dark(&portal.call("Read", &SETTING).await?) {
        prefer(ctx, true);
    }
    while let Some(signal) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = signal.body().deserialize()?;
        prefer(ctx, is_dark(&value));
    }
    Ok(())
}
