//! Where a tag can stand so that it plainly belongs to one disk.

use eframe::egui::{Rect, Vec2, pos2, vec2};

const GAP: f32 = 4.0;

/// On the disk, to its left, or to its right, best first. None hides the disk's number or comes
/// near another peg's disks.
pub fn places(size: Vec2, disk: Rect, all: &[Rect], area: Rect) -> impl Iterator<Item = Rect> {
    let fits_on = disk.height() > size.y + 2.0 && disk.width() > size.x * 2.0 + size.y * 2.6;
    let on = fits_on.then_some(disk.right() - size.x * 0.5 - size.y * 0.45);
    let beside = [disk.left() - size.x * 0.5 - GAP, disk.right() + size.x * 0.5 + GAP];
    let room = area.x_range().shrink(size.x * 0.5 + 3.0);
    let at = move |x: f32| pos2(x.min(room.max).max(room.min), disk.center().y);
    let number = disk.shrink2(vec2((disk.width() * 0.5 - size.y * 0.6).max(0.0), 0.0));
    let others = all.iter().filter(move |it| !disk.x_range().contains(it.center().x));
    let places = on.into_iter().chain(beside).map(move |x| Rect::from_center_size(at(x), size));
    places.filter(move |tag| {
        let is_near = |it: &Rect| it.expand2(vec2(GAP * 1.5, -2.0)).intersects(*tag);
        !tag.intersects(number) && !others.clone().any(is_near)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_goes_to_the_side_that_has_room_or_nowhere() {
        let disk = |x: f32, width: f32| Rect::from_center_size(pos2(x, 100.0), vec2(width, 16.0));
        let area = Rect::from_min_size(pos2(0.0, 0.0), vec2(300.0, 200.0));
        let place = |all: &[Rect]| places(vec2(34.0, 17.0), all[0], all, area).next();
        assert!(place(&[disk(150.0, 20.0)]).unwrap().right() < 140.0);
        assert!(place(&[disk(30.0, 20.0)]).unwrap().left() > 40.0);
        assert!(place(&[disk(150.0, 20.0), disk(80.0, 60.0)]).unwrap().left() > 160.0);
        assert_eq!(place(&[disk(30.0, 20.0), disk(90.0, 50.0)]), None);
    }
}
