package com.spawnite.wiki.internal.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class EditorTest {
  private static final Path FILE = Path.of("/game/a b.md");

  @TempDir Path bin;

  private String command(String setting, String visual, String... installed) throws IOException {
    for (String name : installed) {
      assertThat(Files.createFile(bin.resolve(name)).toFile().setExecutable(true)).isTrue();
    }
    Editor editor = new Editor(Map.of("PATH", bin.toString(), "VISUAL", visual)::get, "Linux");
    return String.join("|", editor.command(setting, bin, FILE, 7)).replace(bin + "/", "");
  }

  @Test
  void settingComesFirst() throws IOException {
    assertThat(command("term -e 'vim +{line}' {file}", "kate", "term", "kate", "code"))
        .isEqualTo("term|-e|vim +7|/game/a b.md");
  }

  @Test
  void thenVisual() throws IOException {
    assertThat(command(null, "kate -n", "kate", "code")).isEqualTo("kate|-n|/game/a b.md");
  }

  @Test
  void programsPathMayHoldSpacesUnquoted() throws IOException {
    assertThat(command(null, bin + "/My Editor", "My Editor")).isEqualTo("My Editor|/game/a b.md");
  }

  @Test
  void terminalEditorGivesWayToAKnownOne() throws IOException {
    assertThat(command(null, "/usr/bin/vim", "code")).isEqualTo("code|--goto|/game/a b.md:7");
  }

  @Test
  void missingEditorSaysWhatToSet() {
    assertThatThrownBy(() -> command(null, "")).hasMessageContaining("editor in wiki.yml");
    assertThatThrownBy(() -> command("nope", "")).hasMessageContaining("nope was not found");
  }
}
