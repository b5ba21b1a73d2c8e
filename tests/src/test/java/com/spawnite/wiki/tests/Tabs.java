package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Opens pages in Chromium for one test, and fails it on any console error, and on any request that
 * is neither for a file nor to the test's own server. Use it as a {@code @RegisterExtension} field.
 */
public final class Tabs implements BeforeEachCallback, AfterEachCallback {
  private static final int PATIENCE_MILLIS = 30_000;
  private static final Pattern NOT_LOOPBACK =
      Pattern.compile("^https?://(?!(127\\.0\\.0\\.1|localhost)[:/])");

  private final List<BrowserContext> contexts = new ArrayList<>();
  private final List<AutoCloseable> servers = new ArrayList<>();
  private final List<String> allowed = new ArrayList<>(List.of("file:", "data:", "blob:"));
  private final List<String> expectedErrors = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private Browser browser;

  @Override
  public void beforeEach(ExtensionContext context) {
    browser = Chromium.shared(context);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  /** Opens a file in a wide window with storage of its own. */
  public Page open(Path file) {
    return open(file.toUri().toString());
  }

  /** Opens an address, whose origin the test may then use, in a wide window. */
  public Page open(String url) {
    return open(url, options -> {});
  }

  /** Opens an address in a window that differs: in size, colour scheme, or with scripts off. */
  public Page open(String url, Consumer<Browser.NewContextOptions> changes) {
    Browser.NewContextOptions options = new Browser.NewContextOptions().setViewportSize(1440, 900);
    changes.accept(options);
    BrowserContext context = browser.newContext(options);
    contexts.add(context);
    context.setDefaultTimeout(PATIENCE_MILLIS);
    watch(context);
    allow(url);
    Page page = context.newPage();
    page.navigate(url);
    return page;
  }

  /** Lets pages use one more of the test's own servers. */
  public void allow(String url) {
    if (url.startsWith("http")) {
      allowed.add(URI.create(url).resolve("/").toString());
    }
  }

  /** Lets console errors that hold this text pass, in a test that provokes them. */
  public void expectError(String text) {
    expectedErrors.add(text);
  }

  /**
   * Ends a server once the test's pages are closed. A page whose server went first would log each
   * request that was still on its way, such as the one for its icon.
   */
  public <T extends AutoCloseable> T closeLast(T server) {
    servers.add(server);
    return server;
  }

  /** Serves a folder as a static host does, under a sub-path, and returns its address. */
  public String serve(Path folder) throws IOException {
    return serve(folder, Duration.ZERO);
  }

  /** Serves a folder whose pages arrive slowly enough to be painted in part. */
  public String serveSlowly(Path folder) throws IOException {
    return serve(folder, Duration.ofMillis(35));
  }

  private String serve(Path folder, Duration pause) throws IOException {
    String url = closeLast(new StaticHost(folder, pause)).url();
    allow(url);
    return url;
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    contexts.forEach(BrowserContext::close);
    for (AutoCloseable server : servers) {
      server.close();
    }
    List<String> unexpected =
        faults.stream()
            .filter(fault -> expectedErrors.stream().noneMatch(fault::contains))
            .toList();
    List.of(contexts, servers, faults, expectedErrors).forEach(List::clear);
    assertThat(unexpected).as("console errors and outside requests").isEmpty();
  }

  private void watch(BrowserContext context) {
    context.route(NOT_LOOPBACK, route -> route.abort());
    context.onRequest(
        request -> {
          if (allowed.stream().noneMatch(request.url()::startsWith)) {
            faults.add("outside request: " + request.url());
          }
        });
    context.onWebError(error -> faults.add("uncaught: " + error.error()));
    context.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            faults.add("console: " + message.text() + " at " + message.location());
          }
        });
  }
}
