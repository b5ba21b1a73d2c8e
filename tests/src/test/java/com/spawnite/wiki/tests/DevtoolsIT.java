package com.spawnite.wiki.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.TimeoutError;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A built site in the frame of a host that has another origin. */
class DevtoolsIT {
  private static final String HOST =
      """
      <!doctype html><link rel=icon href=data:,><iframe width=372 height=800></iframe>
      <script>
        const heard = [];
        addEventListener("message", ({data}) =>
          heard.push(data.type === "spawnite:page" ? `page ${data.entry}` : `${data.name} ${data.entities}`));
      </script>""";

  @TempDir static Path folder;
  private static Game game;

  @RegisterExtension final Tabs tabs = new Tabs();
  private Page host;
  private String site;

  @BeforeAll
  static void build() {
    game =
        Game.meadow(folder)
            .write("../host/index.html", HOST)
            .write("wiki.yml", "devtools: { origins: [http://tools.test] }");
    game.build();
  }

  private FrameLocator dock(String pathAndQuery) throws IOException {
    site = tabs.serve(game.site());
    host = tabs.open(tabs.serve(folder.resolve("host")));
    load(pathAndQuery);
    return host.frameLocator("iframe");
  }

  private void load(String pathAndQuery) {
    host.evaluate(
        "src => new Promise((onload) => Object.assign(document.querySelector('iframe'), {onload, src: src.replace('HOST', origin)})).then(() => {})",
        site + pathAndQuery);
  }

  /** Hands the browser a folder's files at an address, which is then never contacted. */
  private void mock(String root, Path files) {
    tabs.allow(root);
    host.route(
        root + "**",
        route -> {
          Path file = files.resolve(URI.create(route.request().url()).getPath().substring(1));
          route.fulfill(new Route.FulfillOptions().setPath(file));
        });
  }

  private void awaitMessage(String message) {
    try {
      host.waitForFunction("message => heard.includes(message)", message);
    } catch (TimeoutError e) {
      throw new AssertionError(message + " is not among " + host.evaluate("heard"), e);
    }
  }

  private void askFor(String entry) {
    host.evaluate("entry => frames[0].postMessage({type: 'spawnite:open', entry}, '*')", entry);
  }

  @Test
  void hostOpensEntriesAndHearsOfEntitiesAndTreeRows() throws IOException {
    FrameLocator panel = dock("?host=HOST");
    awaitMessage("page null");

    askFor("trait:health");
    awaitMessage("page trait:health");
    panel.locator(".node[data-entities]").getByText("Yeti").click();
    awaitMessage("Yeti ×2 2,3");
    panel.locator("[data-entity='1'] .entity-name").press("Enter");
    awaitMessage("Player #1 1");

    askFor("scene:lobby");
    awaitMessage("page scene:lobby");
    host.evaluate("heard.length = 0");
    panel.locator(".node[data-entities]").getByText("Player").click();
    awaitMessage("Player 1");

    askFor("item:nothing");
    assertThat(panel.locator(".toast")).containsText("no entry item:nothing");
  }

  @Test
  void theLaterOfTwoQuickWishesIsMet() throws IOException {
    FrameLocator panel = dock("?host=HOST");
    awaitMessage("page null");
    host.evaluate(
        "['trait:health', 'item:potion'].forEach(entry => frames[0].postMessage({type: 'spawnite:open', entry}, '*'))");

    awaitMessage("page item:potion");
    assertThat(panel.locator("h1")).hasText("Potion");
  }

  @Test
  void panelThatIsLoadedAgainKeepsItsPageUntilTheReaderGoesHome() throws IOException {
    FrameLocator panel = dock("item/potion.html?host=HOST");
    host.evaluate("heard.length = 0");

    load("?host=HOST");
    awaitMessage("page item:potion");
    assertThat(panel.locator("h1")).hasText("Potion");

    host.evaluate("heard.length = 0");
    panel.locator("a.brand").click();
    awaitMessage("page null");
    assertThat(panel.locator("h1")).hasText(game.wiki().title());
  }

  @Test
  void hostOnAnotherSiteIsHeardThoughTheFrameHasNoStorage() throws IOException {
    site = tabs.serve(game.site());
    host = tabs.open(tabs.serve(folder.resolve("host")).replace("127.0.0.1", "localhost"));
    host.addInitScript(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('denied'); } })");
    load("?host=HOST");
    awaitMessage("page null");

    askFor("item:potion");
    awaitMessage("page item:potion");
  }

  @ParameterizedTest
  @CsvSource({"http://stranger.test/, 0", "http://tools.test/, 1"})
  void hostOnAnotherMachineMustBeInTheSettings(String elsewhere, int messages) {
    host = tabs.open("data:text/html,");
    site = "http://localhost:4380/";
    mock(site, game.site());
    mock(elsewhere, folder.resolve("host"));
    host.navigate(elsewhere + "index.html");
    FrameLocator panel = host.frameLocator("iframe");

    load("item/potion.html?host=HOST");

    assertThat(panel.locator("h1")).hasText("Potion");
    panel.locator("body").evaluate("() => parent.postMessage({name: 'last', entities: 0}, '*')");
    awaitMessage("last 0");
    assertThat(host.evaluate("heard.length - 1")).isEqualTo(messages);
  }

  @Test
  void hostThatIsNotTheOneNamedHearsNothing() throws IOException {
    FrameLocator panel = dock("trait/health.html?host=http://localhost:5173");
    panel.locator("[data-entity='1'] .entity-name").click();

    // Messages keep their order, so any of the site's would come before this one.
    panel.locator("body").evaluate("() => parent.postMessage({name: 'last', entities: 0}, '*')");
    awaitMessage("last 0");
    assertThat(host.evaluate("heard")).isEqualTo(List.of("last 0"));
  }
}
