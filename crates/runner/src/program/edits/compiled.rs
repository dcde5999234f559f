//! C, C++ and Java: builds a source that holds many edits, together with its host.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridescape_harness::program::{EditCompilation, EditCompiler};
use gridescape_source::drivers::{self, Call, cpp};
use gridescape_source::edits::SwitchedSource;
use gridescape_source::java::public_type;
use gridescape_source::{Language, Source, site};
use tempfile::TempDir;

use super::Host;
use crate::Result;
use crate::program::recipe::{Recipe, path_for_compiler};
use crate::program::{Program, jvm, sanitizer, tools};
use crate::run::Ending;

/// Each job defines its classes anew, and its methods are huge.
const JVM_FLAGS: [&str; 6] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-PrintWarnings",
    "-XX:-BytecodeVerificationRemote",
    "-XX:TieredStopAtLevel=1",
    "-XX:-DontCompileHugeMethods",
];

pub(super) struct Compiler<'a> {
    pub(super) program: &'a Program,
    pub(super) is_sanitized: bool,
}

impl<'a> EditCompiler for Compiler<'a> {
    type Host = Host<'a>;

    fn compile(&self, source: &SwitchedSource) -> Result<EditCompilation<Host<'a>>> {
        let folder = TempDir::new_in(self.program.folder.path())?;
        let command = match &self.program.launch.recipe {
            Some(recipe) => self.c_compiler(recipe, source.for_c_compiler(), folder.path())?,
            None => self.java_compiler(&source.text, folder.path())?,
        };
        let run = tools::run_for_all_messages(command, folder.path())?;
        Ok(EditCompilation {
            host: (run.ending == Ending::Exited(0)).then(|| self.host(folder)),
            messages: String::from_utf8_lossy(&run.stderr).into_owned(),
            time: run.time,
        })
    }
}

impl<'a> Compiler<'a> {
    /// What has been built in `folder`.
    fn host(&self, folder: TempDir) -> Host<'a> {
        let program = self.program;
        let (executable, arguments) = match &program.launch.recipe {
            Some(recipe) => {
                let recipe = Recipe { folder: folder.path().into(), ..recipe.clone() };
                (recipe.executable("edited").into(), Vec::new())
            }
            None => (program.launch.executable.clone(), self.java_arguments(folder.path())),
        };
        Host { program, executable, arguments, _folder: Some(folder) }
    }

    /// The plain build's command, for other files.
    fn c_compiler(&self, recipe: &Recipe, mut whole: String, folder: &Path) -> Result<Command> {
        if let Some(origin) = self.program.origin.as_ref().filter(|_| self.program.is_function)
            && let Some(function) = origin.problem.function()
        {
            let call = Call { function, calling: site::calling(&origin.problem) };
            whole = [cpp::HEAD, &whole, &cpp::tail(&origin.file.source.tokens(), &call)].concat();
        }
        fs::write(folder.join("edited.c"), whole)?;
        fs::write(folder.join("batch.c"), include_str!("batch.c"))?;

        let inside = folder.file_name().unwrap_or_default().to_string_lossy();
        let path = |name: &str| path_for_compiler(&recipe.folder, &format!("{inside}/{name}"));
        let plain =
            ["solution.c", "solution.cpp"].map(|name| path_for_compiler(&recipe.folder, name));
        let mut args = Vec::new();
        for argument in &recipe.args {
            args.push(if plain.contains(argument) { path("edited.c") } else { argument.clone() });
        }
        // Where constructors have no priorities, the first file's comes first.
        let first_file = args.iter().position(|it| it == "-x").map_or(0, |at| at + 2);
        args.insert(first_file, path("batch.c"));
        args.extend(["-O0", "-Wno-narrowing", "-fno-diagnostics-color"].map(OsString::from));
        if self.is_sanitized {
            args.extend(sanitizer::FLAGS.map(OsString::from));
        }
        let is_clang =
            recipe.compiler.to_string_lossy().contains("clang") || cfg!(target_os = "macos");
        args.extend(
            if is_clang {
                ["-ferror-limit=0", "-fno-caret-diagnostics"]
            } else {
                ["-fmax-errors=0", "-fno-diagnostics-show-caret"]
            }
            .map(OsString::from),
        );
        Ok(Recipe { args, ..recipe.clone() }.command(&format!("{inside}/edited")))
    }

    fn java_compiler(&self, text: &str, folder: &Path) -> Result<Command> {
        let text = text.replace("System.exit(", "gridescape.Batch.exit(");
        let text = text.replace("new FileInputStream(FileDescriptor.in)", "System.in");
        let source = Source::new("", Language::Java, text);
        let name = format!("{}.java", public_type(&source.tokens()).unwrap_or("Main"));
        let text = if self.program.is_function {
            drivers::java::with_site_imports(&source)
        } else {
            source.text
        };
        fs::create_dir_all(folder.join("host"))?;
        fs::write(folder.join(&name), text)?;
        fs::write(folder.join("host/Batch.java"), include_str!("Batch.java"))?;

        let javac = Path::new(&self.program.launch.executable).with_file_name("javac");
        let mut command = Command::new(javac);
        command.args(jvm::JAVAC_FLAGS).args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-g:none",
            "-proc:none",
        ]);
        command.args(["-Xmaxerrs", "100000", "-XDrawDiagnostics", "-XDshould-stop.ifError=FLOW"]);
        // Joining strings by `invokedynamic` takes longer to set up than a job takes.
        command.arg("-XDstringConcat=inline");
        command.args(self.program.origin.iter().flat_map(|origin| &origin.toolchain.flags));
        command.arg("-cp").arg(self.plain_classes()).args(["-d", ".", &name, "host/Batch.java"]);
        command.current_dir(folder).envs(jvm::LOCALE);
        Ok(command)
    }

    /// They hold the driver, and the classes of the user's other files.
    fn plain_classes(&self) -> PathBuf {
        self.program.folder.path().join("classes")
    }

    fn java_arguments(&self, folder: &Path) -> Vec<OsString> {
        let classes = std::env::join_paths([folder, &self.plain_classes()]);
        let own = ["-cp".into(), classes.unwrap_or_default(), "gridescape.Batch".into()];
        // The plain run's are `-cp FOLDER CLASS ...`.
        let rest = self.program.launch.args.iter().skip_while(|it| *it != "-cp").skip(2).cloned();
        JVM_FLAGS.map(OsString::from).into_iter().chain(own).chain(rest).collect()
    }
}
