package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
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
  private static final Pattern NOT_LOOPBACK =
      Pattern.compile("^https?://(?!(127\\.0\\.0\\.1|localhost)[:/])");

  private final List<BrowserContext> contexts = new ArrayList<>();
  private final List<HttpServer> servers = new ArrayList<>();
  private final List<String> allowed = new ArrayList<>(List.of("file:", "data:", "blob:"));
  private final List<String> expectedErrors = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private Browser browser;

  @Override
  public void beforeEach(ExtensionContext context) {
    browser = Chromium.shared(context);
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
    context.setDefaultTimeout(20_000);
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

  /** Serves a folder as a static host does, under a sub-path, and returns its address. */
  public String serve(Path folder) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/games/wiki/", exchange -> send(exchange, folder));
    server.start();
    servers.add(server);
    String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/games/wiki/";
    allow(url);
    return url;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    contexts.forEach(BrowserContext::close);
    servers.forEach(server -> server.stop(0));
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

  private static void send(HttpExchange exchange, Path folder) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().substring("/games/wiki/".length());
      Path file = folder.resolve(path.isEmpty() ? "index.html" : path).normalize();
      if (!file.startsWith(folder.normalize()) || !Files.isRegularFile(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String type = URLConnection.guessContentTypeFromName(file.getFileName().toString());
      exchange.getResponseHeaders().set("Content-Type", type == null ? "text/plain" : type);
      exchange.sendResponseHeaders(200, Files.size(file));
      Files.copy(file, exchange.getResponseBody());
    }
  }
}
