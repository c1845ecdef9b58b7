//! Zoom and pan. World units are cells.

use emath::{Pos2, Rect, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// Times the scale at which everything fits. `None` leaves it to the pane.
    zoom: Option<f32>,
    /// As a share of the world's size. `None` follows the current state.
    centre: Option<Vec2>,
}

/// A camera set on one world in one viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub viewport: Rect,
    /// Pixels per cell.
    pub scale: f32,
    origin: Pos2,
    world: Vec2,
    is_following: bool,
    /// Left to itself, the camera would zoom in.
    pub has_close_up: bool,
}

impl Camera {
    /// Left to itself it shows everything, unless cells would be smaller than `least_scale`.
    pub fn lens(self, viewport: Rect, world: Vec2, focus: Pos2, least_scale: f32) -> Lens {
        /// Having moved in, the camera goes close enough for a cell to hold a number.
        const CLOSE_UP_SCALE: f32 = 22.0;
        let fit = fit_scale(viewport, world);
        let own_scale = if fit < least_scale { least_scale.max(CLOSE_UP_SCALE) } else { fit };
        let scale = self.zoom.map_or(own_scale, |zoom| zoom * fit);
        let half = (viewport.size() / scale).min(world) / 2.0;
        let centre = self.centre.map_or(focus.to_vec2(), |share| share * world).max(half).min(world - half);
        let origin = (viewport.center() - centre * scale).round();
        Lens { viewport, scale, origin, world, is_following: self.centre.is_none(), has_close_up: fit < least_scale }
    }
}

fn fit_scale(viewport: Rect, world: Vec2) -> f32 {
    Lens::snapped((viewport.size() / world).min_elem().clamp(1e-9, Lens::MAX_SCALE))
}

impl Lens {
    /// The most pixels for a cell, so that a tiny board does not swell to fill its pane.
    pub const MAX_SCALE: f32 = 150.0;

    /// Rounds a scale down to whole pixels, which keeps cells even. The smallest cells would lose too much by that.
    pub fn snapped(scale: f32) -> f32 {
        if scale > 8.0 { scale.floor() } else { scale }
    }

    pub fn screen_from_world(&self, world: Pos2) -> Pos2 {
        self.origin + world.to_vec2() * self.scale
    }

    pub fn world_from_screen(&self, screen: Pos2) -> Pos2 {
        ((screen - self.origin) / self.scale).to_pos2()
    }

    fn zoom(&self) -> f32 {
        self.scale / fit_scale(self.viewport, self.world)
    }

    pub fn shows_bottom_right(&self) -> bool {
        self.viewport.expand(1.0).contains(self.screen_from_world(self.world.to_pos2()))
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom() > 1.001
    }

    /// Keeps the spot under `anchor` still. With no anchor, a camera that follows goes on following.
    pub fn zoomed(&self, factor: f32, anchor: Option<Pos2>) -> Camera {
        let fit = fit_scale(self.viewport, self.world);
        let scale = (self.scale * factor).clamp(fit, Self::MAX_SCALE);
        let still = anchor.unwrap_or(self.viewport.center());
        let centre = self.world_from_screen(still) + (self.viewport.center() - still) / scale;
        let follows = scale <= fit || (anchor.is_none() && self.is_following);
        Camera { zoom: Some(scale / fit), centre: (!follows).then(|| centre.to_vec2() / self.world) }
    }

    /// The same world and viewport, seen by another camera.
    pub fn through(&self, camera: Camera) -> Self {
        camera.lens(self.viewport, self.world, self.world_from_screen(self.viewport.center()), 0.0)
    }

    pub fn panned(&self, by: Vec2) -> Camera {
        let centre = self.world_from_screen(self.viewport.center() - by).to_vec2() / self.world;
        Camera { zoom: Some(self.zoom()), centre: self.is_zoomed().then_some(centre) }
    }
}
