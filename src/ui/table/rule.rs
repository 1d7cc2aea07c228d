//! The banner that keeps the rule in view.

use bevy::math::Rect;

use crate::play::Setup;
use crate::table::layout::Cut;
use crate::text::say;
use crate::ui::kit::{Kit, Words};
use crate::ui::theme::SHADE;

pub fn rule_banner(kit: &mut Kit, area: Rect, setup: &Setup) {
    const PICTURE: f32 = 34.0;
    let start = setup.game.start();
    let ((rule, stress), limit) =
        (setup.rule_and_stress(), start.take_limit().map(|limit| say!("take-limit", limit = limit)));
    let with_limit =
        |rule: &str, joint: &str| [Some(rule), limit.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(joint);
    let width_at = |size: f32, text: &str| kit.width_of(text, size) + PICTURE + 34.0;
    // From the roomiest setting down. The last breaks the rule before its gold words, not inside them.
    let broken = with_limit(&rule.replace(&format!(" {stress}"), &format!("\n{stress}")), "\n");
    let settings =
        [(with_limit(&rule, "  ·  "), 20.0), (with_limit(&rule, "  ·  "), 18.0), (with_limit(&rule, "\n"), 17.0)];
    let (text, size) =
        settings.into_iter().find(|(text, size)| width_at(*size, text) <= area.width()).unwrap_or((broken, 18.0));

    let area = if kit.viewport.is_wide() { area.at_most(width_at(size, &text), f32::MAX) } else { area };
    kit.plate(area, 22.0, SHADE);
    let mut inside = area.at_most(area.width() - 20.0, f32::MAX);
    kit.last_object(inside.cut_left(PICTURE, 4.0), setup.objects, start.rule());
    kit.write(inside.at_most(f32::MAX, inside.height() - 4.0), Words::new(&text, size).stress(&stress));
    kit.caption(inside, &with_limit(&rule, ". "));
}
