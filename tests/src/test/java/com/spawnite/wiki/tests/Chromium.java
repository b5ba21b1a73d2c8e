package com.spawnite.wiki.tests;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The one Chromium that all browser tests share. */
final class Chromium implements AutoCloseable {
  private static final List<String> COMMANDS =
      List.of(
          "chromium-headless-shell",
          "chromium",
          "chromium-browser",
          "google-chrome",
          "google-chrome-stable",
          "chrome.exe");

  private final Playwright playwright;
  private final Browser browser;

  private Chromium(Path executable) {
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable));
  }

  /** Returns the browser, or skips the test where there is none and none is required. */
  static Browser shared(ExtensionContext context) {
    Path executable = find().orElseGet(() -> skip(context));
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(Chromium.class, key -> new Chromium(executable), Chromium.class)
        .browser;
  }

  @Override
  public void close() {
    playwright.close();
  }

  private static Path skip(ExtensionContext context) {
    String reason =
        "no Chromium: put one on the PATH, or name it in SPAWNITE_CHROMIUM or -Dchromium";
    if (System.getenv("SPAWNITE_REQUIRE_BROWSER") != null) {
      throw new IllegalStateException(reason);
    }
    System.err.println("Skipping " + context.getDisplayName() + ": " + reason);
    return Assumptions.abort(reason);
  }

  private static Optional<Path> find() {
    String named = System.getProperty("chromium", "");
    if (named.isBlank()) {
      named = System.getenv().getOrDefault("SPAWNITE_CHROMIUM", "");
    }
    if (!named.isBlank()) {
      return Optional.of(Path.of(named));
    }
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> COMMANDS.stream().map(command -> Path.of(folder, command)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
