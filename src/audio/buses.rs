//! The audio buses, and how they are wired together.
//!
//! ```text
//! music ------------ duck --+-- reverb --+
//! battle -- limiter - duck -+            +-- limiter -- master
//! signals and menus --------+------------+
//! ```

use super::{
    limiter::Limiter,
    output::{NoDeviceBackend, Output},
};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Mix, Tween,
    effect::{
        filter::{FilterBuilder, FilterMode},
        reverb::ReverbBuilder,
    },
    sound::SoundData,
    track::{MainTrackBuilder, SendTrackBuilder, SendTrackHandle, TrackBuilder, TrackHandle},
};
use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

const MASTER_CEILING: Decibels = Decibels(-1.0);
/// The battle is limited to this, so that a signal can be heard over any number of guns.
const BATTLE_CEILING: Decibels = Decibels(-4.0);
const BATTLE_VOICES: usize = 32;
/// How far the battle and the music are turned down while an urgent signal plays.
const DUCK: Decibels = Decibels(-7.0);

/// Each volume runs from 0, which is silence, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Volumes {
    /// The mix is balanced for these volumes.
    pub const DEFAULT: Self = Self { master: 0.8, music: 0.7, effects: 0.8 };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bus {
    Music,
    Battle,
    Signals,
}

pub struct Buses {
    manager: AudioManager<NoDeviceBackend>,
    music: TrackHandle,
    battle: TrackHandle,
    signals: TrackHandle,
    /// kira removes a track whose handle is dropped.
    _reverb: SendTrackHandle,
    volumes: Volumes,
    is_ducked: bool,
    woken: Arc<AtomicBool>,
}

impl Buses {
    pub fn new() -> Result<(Self, Output), Box<dyn Error>> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Limiter::boxed(MASTER_CEILING));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<NoDeviceBackend>::new(settings)?;
        let renderer = manager.backend_mut().0.take().ok_or("kira started no renderer")?;

        // The reverb gets no bass, which would make it muddy.
        let reverb = manager.add_send_track(
            SendTrackBuilder::new()
                .with_effect(FilterBuilder::new().mode(FilterMode::HighPass).cutoff(350.0))
                .with_effect(ReverbBuilder::new().feedback(0.84).damping(0.35).mix(Mix::WET)),
        )?;
        let track = |send| TrackBuilder::new().with_send(&reverb, Decibels(send));
        let battle = track(-19.0).with_built_effect(Limiter::boxed(BATTLE_CEILING));
        let mut buses = Self {
            music: manager.add_sub_track(track(-9.0))?,
            battle: manager.add_sub_track(battle.sound_capacity(BATTLE_VOICES))?,
            signals: manager.add_sub_track(track(-16.0))?,
            _reverb: reverb,
            manager,
            volumes: Volumes::DEFAULT,
            is_ducked: false,
            woken: Arc::default(),
        };
        buses.apply_volumes(0.0);
        let output = Output::new(renderer, buses.woken.clone());
        Ok((buses, output))
    }

    /// Starts a sound. Returns None if the bus is full or muted.
    pub fn play<Data: SoundData>(&mut self, bus: Bus, sound: Data) -> Option<Data::Handle> {
        let (track, volume) = match bus {
            Bus::Music => (&mut self.music, self.volumes.music),
            Bus::Battle => (&mut self.battle, self.volumes.effects),
            Bus::Signals => (&mut self.signals, self.volumes.effects),
        };
        let handle = (volume * self.volumes.master > 0.0).then(|| track.play(sound).ok())?;
        self.wake();
        handle
    }

    /// Makes the output start mixing again, if it had gone to sleep.
    pub fn wake(&self) {
        self.woken.store(true, Ordering::Release);
    }

    pub fn is_music_audible(&self) -> bool {
        self.volumes.master * self.volumes.music > 0.0
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.apply_volumes(0.05);
        }
    }

    pub fn duck(&mut self, is_ducked: bool) {
        if std::mem::replace(&mut self.is_ducked, is_ducked) != is_ducked {
            self.apply_volumes(if is_ducked { 0.04 } else { 0.5 });
        }
        // The ducking ends only when the signal has finished, so mixing must go on even if it is
        // muted.
        if is_ducked {
            self.wake();
        }
    }

    fn apply_volumes(&mut self, seconds: f32) {
        let Volumes { master, music, effects } = self.volumes;
        let duck = if self.is_ducked { DUCK } else { Decibels::IDENTITY };
        self.manager.main_track().set_volume(to_decibels(master), tween(seconds));
        self.music.set_volume(to_decibels(music) + duck, tween(seconds));
        self.battle.set_volume(to_decibels(effects) + duck, tween(seconds));
        self.signals.set_volume(to_decibels(effects), tween(seconds));
        self.wake();
    }
}

pub fn tween(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}

/// Half way along a slider is 9 dB down, which sounds about half as loud.
fn to_decibels(volume: f32) -> Decibels {
    if volume > 0.0 { Decibels(30.0 * libm::log10f(volume.min(1.0))) } else { Decibels::SILENCE }
}
