//! A private X server with the game on it, driven by xdotool and watched through its trace.

use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Only so that a broken game fails instead of hanging. Nothing waits this long when all is well.
const PATIENCE: Duration = Duration::from_secs(60);

/// Ends its process when dropped.
struct Process(Child);

impl Process {
    /// SIGTERM, by the shell's own `kill`, since a bare system may have no other.
    fn terminate(&self) {
        Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status().unwrap();
    }
}

impl Drop for Process {
    /// Gently, so that Xvfb tidies its socket away.
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|ended| ended.is_none()) {
            self.terminate();
        }
        let _ = self.0.wait();
    }
}

/// Fields drop in order, so the server goes last.
pub struct Desktop {
    game: Option<(Process, Receiver<Value>)>,
    helpers: Vec<Process>,
    _server: Process,
    display: String,
    pub home: TempDir,
    pub window: String,
}

pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1600x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb, which `make test` installs"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        Self {
            game: None,
            helpers: Vec::new(),
            _server: server,
            display,
            home,
            window: String::new(),
        }
    }

    /// For focus, minimising, fullscreen and the close button.
    pub fn with_window_manager() -> Self {
        let mut desktop = Self::new();
        let manager =
            desktop.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        desktop.helpers.push(Process(manager));
        until("openbox", || desktop.try_run("wmctrl", "-m"));
        desktop
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("SDL_AUDIODRIVER", "dummy");
        command.env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER");
        command.env("HOME", self.home.path());
        command.env("XDG_CONFIG_HOME", self.path("config")).env("XDG_DATA_HOME", self.path("data"));
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// The command that plays this mission with a trace.
    pub fn game(&self, mission: &str) -> Command {
        let mut game = self.command(env!("CARGO_BIN_EXE_starpicket"));
        game.arg("play").arg(self.write("mission.toml", mission)).arg("--trace");
        game
    }

    pub fn play(&mut self, mission: &str) {
        self.launch(&mut self.game(mission));
        self.wait_for("the first tick", |tick| tick["tick"] == 1);
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn launch(&mut self, game: &mut Command) {
        let mut game = Process(game.stdout(Stdio::piped()).spawn().unwrap());
        let (lines, trace) =
            (BufReader::new(game.0.stdout.take().unwrap()).lines(), mpsc::channel());
        let parse = |line: String| serde_json::from_str(&line).unwrap();
        thread::spawn(move || {
            lines.map_while(Result::ok).map(parse).try_for_each(|line| trace.0.send(line))
        });
        self.game = Some((game, trace.1));
        self.find_window();
    }

    pub fn find_window(&mut self) {
        self.window = until("the window", || {
            self.try_run("xdotool", "search --onlyvisible --name ^Star.Picket$")
        });
        self.xdo(&format!("windowfocus --sync {}", self.window));
    }

    pub fn set_layout(&self, layout: &str) {
        // The first press of the test keyboard would otherwise bring back its own layout.
        self.xdo("key Shift_R");
        self.try_run("setxkbmap", layout).unwrap();
    }

    /// Puts these bytes on the clipboard.
    pub fn copy(&mut self, bytes: &[u8]) {
        fs::write(self.path("copied"), bytes).unwrap();
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(self.path("copied"));
        self.helpers.push(Process(xclip.stderr(Stdio::null()).spawn().unwrap()));
        until("the clipboard", || self.try_run("xclip", "-out -selection clipboard"));
    }

    /// A second window, which takes the focus.
    pub fn open_another_window(&mut self) {
        let mut other = self.command(env!("CARGO_BIN_EXE_starpicket"));
        self.helpers.push(Process(other.env("XDG_DATA_HOME", self.path("other")).spawn().unwrap()));
        until("the other window", || {
            self.try_run("xdotool", "getactivewindow").filter(|it| *it != self.window)
        });
    }

    pub fn try_run(&self, program: &str, arguments: &str) -> Option<String> {
        let output = self.command(program).args(arguments.split(' ')).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn xdo(&self, arguments: &str) -> String {
        self.try_run("xdotool", arguments).unwrap_or_else(|| panic!("xdotool {arguments}"))
    }

    /// At a pixel of the window.
    pub fn click(&self, x: f32, y: f32) {
        self.xdo(&format!("mousemove --window {} {} {} click 1", self.window, x as i32, y as i32));
    }

    pub fn size(&self) -> String {
        let geometry = self.xdo(&format!("getwindowgeometry {}", self.window));
        geometry.rsplit(' ').next().unwrap().to_owned()
    }

    pub fn wait_for_size(&self, size: &str) {
        until(size, || (self.size() == size).then_some(()));
    }

    /// The next line of the trace that passes the test.
    pub fn wait_for(&self, what: &str, mut is_it: impl FnMut(&Value) -> bool) -> Value {
        let (deadline, trace) = (Instant::now() + PATIENCE, &self.game.as_ref().unwrap().1);
        let mut lines = std::iter::from_fn(|| {
            trace.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
        });
        lines.find(|line| is_it(line)).unwrap_or_else(|| panic!("the trace never showed {what}"))
    }

    /// The next line of the trace, unless the game stays stopped.
    pub fn next_line(&self) -> Option<Value> {
        self.game.as_ref().unwrap().1.recv_timeout(Duration::from_millis(1_500)).ok()
    }

    pub fn wait_for_pause(&self) {
        let started = Instant::now();
        while self.next_line().is_some() {
            assert!(started.elapsed() < PATIENCE, "the game never paused");
        }
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        let game = &mut self.game.as_mut().unwrap().0.0;
        until("the game to end", || game.try_wait().unwrap()).code()
    }

    pub fn terminate(&mut self) -> Option<i32> {
        self.game.as_ref().unwrap().0.terminate();
        self.exit_code()
    }
}
