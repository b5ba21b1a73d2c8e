package com.spawnite.wiki.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsReaderTest {
  private final Problems problems = new Problems();

  @TempDir Path temp;

  private Settings read(String file, String text) throws IOException {
    Files.writeString(temp.resolve(file), text);
    return SettingsReader.read(new FolderTree(temp), problems);
  }

  @Test
  void readsEverySetting() throws IOException {
    Settings settings =
        read(
            "wiki.yaml",
            """
            title: 1.10
            description: A game.
            logo: ./art/logo.png
            accent: "#F0a"
            siteUrl: https://example.com/wiki
            sourceUrl: https://example.com/blob/main
            lang: pt_BR
            relations: { drops: dropped by }
            exclude: wiki/notes
            unsafeHtml: yes
            linkCodeSpans: false
            silence: [broken-link]
            limits: { entries: 1_000_000 }
            theme:
              tokens: { radius: 0, dark: { bg: "#000" } }
              css: a.css
              slots: { footer: f.peb }
            editor: code -g
            devtools: { origins: ["http://Localhost:5173/"] }
            """);
    assertThat(problems.sorted()).isEmpty();
    assertThat(settings)
        .usingRecursiveComparison()
        .ignoringFields("exclude", "kinds", "written")
        .isEqualTo(
            new Settings(
                "1.10",
                new SourcePath("art/logo.png"),
                "#ff00aa",
                "https://example.com/wiki/",
                "https://example.com/blob/main/{path}",
                new LanguageSettings("pt-BR", List.of()),
                null,
                List.of(),
                List.of(),
                true,
                false,
                new TreeSet<>(Set.of("broken-link")),
                new Limits(10, 100, 256, 200, 1_000_000, 1_000_000, 2048),
                new Settings.Theme(
                    settings.theme().tokens(),
                    List.of(new SourcePath("a.css")),
                    Map.of("footer", new SourcePath("f.peb"))),
                "code -g",
                List.of("http://localhost:5173"),
                false,
                false,
                Settings.DEFAULT.pages(),
                null,
                List.of(),
                false,
                null));
    assertThat(settings.theme().tokens()).containsOnlyKeys("all", "dark");
    assertThat(settings.theme().tokens().get("all").get("radius").value()).isEqualTo("0");
    assertThat(settings.theme().tokens().get("dark").get("bg").value()).isEqualTo("#000");
    assertThat(settings.excludes(new SourcePath("wiki/notes/a.md"))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          titel: a                        | unknown-setting | did you mean "title"?
          theme: {slots: {foter: a.peb}}  | unknown-setting | did you mean "footer"?
          silence: [broken-links]         | unknown-setting | did you mean "broken-link"?
          silence: [syntax-error] | unknown-setting | remove it from the list
          siteUrl: javascript:alert(1)    | invalid-setting | write it in full
          accent: #ff0000                 | invalid-setting | write it in quotes
          logo: ../logo.png               | invalid-setting | copy it there
          limits: {entries: many}         | invalid-setting | the default is 200000
          unsafeHtml: maybe               | invalid-setting | write true or false
          devtools: {origins: ["*"]}      | invalid-setting | write a scheme
          """)
  void reportsAMistakeOnItsLine(String line, String code, String hint) throws IOException {
    read("wiki.yml", "lang: en\n" + line);
    assertThat(problems.sorted())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.code()).isEqualTo(code);
              assertThat(problem.place().line()).isEqualTo(2);
              assertThat(problem.hint()).startsWith(hint);
            });
  }

  @Test
  void anAddressFromAFlagIsCheckedAsOneInTheFileIs() {
    Settings settings =
        SettingsReader.of(
            SettingsReader.overridden(
                SettingsReader.parse(new FolderTree(temp), problems),
                WikiRequest.builder(temp)
                    .title("A")
                    .siteUrl("example.com")
                    .sourceUrl("https://example.com/blob")
                    .build()));
    assertThat(settings.siteUrl()).isNull();
    assertThat(settings.sourceUrl()).isEqualTo("https://example.com/blob/{path}");
    assertThat(problems.sorted())
        .singleElement()
        .asString()
        .contains("\"siteUrl\" must be an http or https address");
  }
}
