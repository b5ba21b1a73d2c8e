package com.spawnite.wiki.internal.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens a file in the developer's editor. The file is one argument, and no shell sees it. */
final class Editor {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\S+");
  private static final String HINT = "Set editor in wiki.yml, such as: code --goto {file}:{line}";

  /** These editors need a terminal, so a button in a browser cannot start them. */
  private static final Set<String> IN_A_TERMINAL =
      Set.of("vi", "vim", "nvim", "nano", "pico", "micro", "hx", "helix", "kak", "ed", "joe");

  private static final List<String> KNOWN =
      List.of(
          "code --goto {file}:{line}",
          "cursor --goto {file}:{line}",
          "codium --goto {file}:{line}",
          "idea --line {line} {file}",
          "idea64 --line {line} {file}",
          "zed {file}:{line}",
          "subl {file}:{line}",
          "kate --line {line} {file}",
          "gnome-text-editor",
          "gedit",
          "gvim",
          "notepad");

  /** An editor that has not failed by then is taken to be open. */
  private static final int START_SECONDS = 2;

  private final Function<String, @Nullable String> environment;
  private final boolean isMac;

  Editor(Function<String, @Nullable String> environment, String system) {
    this.environment = environment;
    this.isMac = system.startsWith("Mac");
  }

  /** Starts the editor, or throws an exception whose message is for the developer. */
  void open(@Nullable String setting, Path game, Path file, int line) throws IOException {
    List<String> command = command(setting, game, file, line);
    // A file, since a pipe that nobody reads would block an editor that stays open.
    Path log = Files.createTempFile("spawnite-editor", ".txt");
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(game.toFile())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(log.toFile())
              .start();
      process.getOutputStream().close();
      if (process.waitFor(START_SECONDS, TimeUnit.SECONDS) && process.exitValue() != 0) {
        String said =
            new String(Files.readAllBytes(log), UTF_8).strip().lines().findFirst().orElse("");
        throw new IOException(
            "The editor failed with status %s%s. %s"
                .formatted(process.exitValue(), said.isEmpty() ? "" : ": " + said, HINT));
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    } finally {
      // Windows keeps a file that a running editor has open.
      if (!log.toFile().delete()) {
        log.toFile().deleteOnExit();
      }
    }
  }

  List<String> command(@Nullable String setting, Path game, Path file, int line)
      throws IOException {
    List<String> words = choose(setting, game);
    Path program = find(words.get(0), game);
    if (program == null) {
      throw new IOException("The editor " + words.get(0) + " was not found. " + HINT);
    }
    List<String> command = new ArrayList<>(List.of(program.toString()));
    for (String word : words.subList(1, words.size())) {
      command.add(word.replace("{line}", String.valueOf(line)).replace("{file}", file.toString()));
    }
    if (words.stream().noneMatch(word -> word.contains("{file}"))) {
      command.add(file.toString());
    }
    return command;
  }

  private List<String> choose(@Nullable String setting, Path game) throws IOException {
    List<String> set = words(setting, game);
    if (!set.isEmpty()) {
      return set;
    }
    List<String> visual = words(environment.apply("VISUAL"), game);
    if (!visual.isEmpty() && !IN_A_TERMINAL.contains(visual.get(0).replaceFirst(".*/", ""))) {
      return visual;
    }
    for (String known : KNOWN) {
      List<String> words = Words.list(known);
      if (find(words.get(0), game) != null) {
        return words;
      }
    }
    if (isMac) {
      return List.of("/usr/bin/open", "-t");
    }
    throw new IOException("No editor was found. " + HINT);
  }

  /** Splits a command at spaces outside quotes. A program's bare path may hold spaces too. */
  private List<String> words(@Nullable String command, Path game) {
    if (command == null) {
      return List.of();
    }
    if (find(command, game) != null) {
      return List.of(command);
    }
    return WORD.matcher(command).results().map(Editor::unquoted).toList();
  }

  private static String unquoted(MatchResult word) {
    return word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 0);
  }

  private @Nullable Path find(String program, Path game) {
    List<String> places = new ArrayList<>();
    if (program.contains("/") || program.contains("\\")) {
      places.add(program);
    } else {
      String path = Objects.requireNonNullElse(environment.apply("PATH"), "");
      for (String folder : path.split(File.pathSeparator)) {
        if (!folder.isEmpty()) {
          places.add(folder + File.separator + program);
          // On Windows, VS Code puts a batch file on the PATH, one folder below its program.
          if (File.separatorChar == '\\') {
            places.add(folder + "\\..\\" + program);
          }
        }
      }
    }
    return Firsts.of(places, place -> program(place, game));
  }

  /** On Windows only an {@code .exe} counts, because anything else would run through a shell. */
  private static @Nullable Path program(String place, Path game) {
    boolean needsExe =
        File.separatorChar == '\\' && !place.toLowerCase(Locale.ROOT).endsWith(".exe");
    try {
      Path program = game.resolve(needsExe ? place + ".exe" : place);
      return Files.isRegularFile(program) && Files.isExecutable(program) ? program : null;
    } catch (InvalidPathException noSuchName) {
      return null;
    }
  }
}
