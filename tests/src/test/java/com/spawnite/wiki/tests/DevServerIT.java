package com.spawnite.wiki.tests;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.serve.LiveServer;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Writing with the dev server's page open. */
class DevServerIT {
  private static final String POTION = "wiki/item/potion.md";

  @RegisterExtension final Tabs tabs = new Tabs();

  private Game game;

  @BeforeEach
  void copyMeadow(@TempDir Path temp) {
    game = Game.meadow(temp);
  }

  private Page open(String path) throws IOException {
    return open(LiveServer.builder(game.request()), path);
  }

  private Page open(LiveServer.Builder builder, String path) throws IOException {
    LiveServer server = tabs.closeLast(builder.port(0).start());
    return recording(tabs.open(server.uri() + path));
  }

  /** The record is lost if the page reloads, so it also shows that the page did not. */
  private static Page recording(Page page) {
    page.evaluate(
        "() => { window.heard = []; addEventListener('spawnite:wiki',"
            + " ({detail}) => heard.push(detail.change + ' ' + detail.path)); }");
    return page;
  }

  private static void awaitEvent(Page page, String event) {
    page.waitForFunction("event => window.heard.includes(event)", event);
  }

  private static Locator fold(Page page, String name) {
    return page.locator("details[id='sw:" + name + "']");
  }

  private static String longPage(String ending) {
    return "Heals.\n\n" + "A line of lore.\n\n".repeat(80) + ending + "\n";
  }

  @Test
  void savingUpdatesTheOpenEntryAndKeepsItsScrollAndFolds() throws Exception {
    game.write(POTION, longPage("First."));
    Page page = open("item/potion.html");
    fold(page, "properties").locator("> summary").click();
    page.evaluate("scrollTo({top: 900, behavior: 'instant'})");

    game.write(POTION, longPage("Second."));
    awaitEvent(page, "changed " + POTION);
    assertThat(fold(page, "page")).containsText("Second.");

    Path file = game.folder().resolve(POTION);
    Path backup = Files.move(file, file.resolveSibling("potion.md~"));
    Files.writeString(file, longPage("Third."));
    Files.delete(backup);
    assertThat(fold(page, "page")).containsText("Third.");

    assertThat(page.evaluate("Math.round(scrollY)")).isEqualTo(900);
    assertThat(fold(page, "properties")).hasJSProperty("open", false);
    assertThat(page.evaluate("heard.filter(event => !event.startsWith('changed'))"))
        .isEqualTo(List.of());
  }

  @Test
  void pageIsAskedOfAnAgentThenAddedThenRemoved() throws IOException {
    Page page = open("item/sword.html");
    page.locator(".missing-page").click();
    page.locator("dialog textarea").fill("Write the sword's page.");
    page.locator("dialog button").getByText("Send").click();
    assertThat(page.locator("body")).containsText("Saved as .spawnite/chat/");
    assertThat(Game.snapshot(game.folder().resolve(".spawnite/chat")).values())
        .hasSize(2)
        .allMatch(file -> new String(file, UTF_8).contains("Write the sword's page."));

    game.write("wiki/item/sword.md", "Cuts well.");
    awaitEvent(page, "added wiki/item/sword.md");
    assertThat(fold(page, "page")).containsText("Cuts well.");

    game.delete("wiki/item/sword.md");
    awaitEvent(page, "removed wiki/item/sword.md");
    assertThat(page.locator(".missing-page")).hasText("wiki/item/sword.md");
  }

  @Test
  void aReplacedPictureStaysWhenAPageIsSaved() throws IOException {
    String picture = "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='9'/>";
    game.write("wiki/a.svg", picture.formatted(10)).write("wiki/lore.md", "![](a.svg) One.");
    Page page = open("guides/lore.html");
    game.write("wiki/a.svg", picture.formatted(20));
    assertThat(page.locator(".prose img")).hasJSProperty("naturalWidth", 20);

    game.write("wiki/lore.md", "![](a.svg) Two.");

    assertThat(page.locator(".prose")).containsText("Two.");
    assertThat(page.locator(".prose img")).hasJSProperty("naturalWidth", 20);
  }

  @Test
  void aDockedEntryGainsItsUsersAndSaysWhenTheyAreOld() throws IOException {
    String world = "{\"entities\": {%s}}";
    game.write("registries/world.json", world.formatted(""));
    LiveServer server = tabs.closeLast(LiveServer.builder(game.request()).port(0).start());
    tabs.allow(server.uri().toString());
    game.write(
        "../host/index.html",
        "<link rel=icon href=data:,><iframe width=372 height=800 src='"
            + server.uri()
            + "trait/health.html'></iframe>");
    Page host = tabs.open(tabs.serve(game.folder().resolveSibling("host")));
    FrameLocator panel = host.frameLocator("iframe");
    assertThat(panel.locator("[id='sw:used-by'] .count")).hasText("0");

    game.write("registries/world.json", world.formatted("\"7\": {\"health\": {}}"));
    assertThat(panel.locator(".map .node[data-entities]")).containsText("7");
    game.write("registries/world.json", "{");
    assertThat(panel.locator("spawnite-problems details")).containsText("world.json");
    panel.getByText("Refresh").dispatchEvent("click");
    assertThat(panel.locator(".toast")).containsText("values are old");
  }

  @Test
  void removedGuideSaysSoAndComesBack() throws IOException {
    tabs.expectError("404");
    game.write("wiki/lore.md", "Old tales.");
    Page page = open("guides/lore.html");

    game.delete("wiki/lore.md");
    assertThat(page.locator("h1")).hasText("Page not found");

    game.write("wiki/lore.md", "New tales.");
    assertThat(page.locator("main")).containsText("New tales.");
  }

  @Test
  void brokenRegistryShowsItsProblemOverTheLastGoodSiteAndRecovers() throws IOException {
    Page page = open("item/potion.html");
    String items = Files.readString(game.folder().resolve("registries/items.json"));

    game.write("registries/items.json", "{\n\"potion\": <b>");
    Locator card = page.locator("spawnite-problems details[open]");
    assertThat(card).containsText("registries/items.json:2");
    assertThat(card).containsText("Showing the last good version");
    assertThat(page.locator("h1")).containsText("Potion");
    assertThat(new AxeBuilder(page).include("spawnite-problems").analyze().getViolations())
        .isEmpty();

    game.write(
        "registries/items.json", items.replaceFirst("\"maxStack\": *\\d+", "\"maxStack\": 77"));
    assertThat(fold(page, "properties")).containsText("77");
    assertThat(card).hasCount(0);
    awaitEvent(page, "changed registries/items.json");
  }

  @Test
  void savedStylesAndNewPagesReachTheOpenTab() throws IOException {
    game.write("wiki.yml", "theme: {css: [look.css]}").write("look.css", "h1 { color: #ff0000 }");
    Page page = open("item/potion.html");
    page.locator("[role=search] input").fill("potion");
    assertThat(page.locator("[role=listbox]")).containsText("Potion");

    game.write("look.css", "h1 { color: #00ff00 }").write("wiki/lore.md", "# Lore\n\nA basilisk.");
    assertThat(page.locator("h1")).hasCSS("color", "rgb(0, 255, 0)");
    awaitEvent(page, "added wiki/lore.md");
    page.locator("[role=search] input").fill("basilisk");
    assertThat(page.locator("[role=listbox]")).containsText("Lore");
  }

  @Test
  void moreTabsThanABrowserHasConnectionsAllUpdate() throws IOException {
    Page first = open("item/potion.html");
    List<Page> others = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      Page page = first.context().newPage();
      page.navigate(first.url());
      others.add(recording(page));
    }
    // The first tab is the one that listens for all.
    first.close();

    game.write(POTION, "Everywhere.");
    for (Page page : others) {
      awaitEvent(page, "changed " + POTION);
      assertThat(fold(page, "page")).containsText("Everywhere.");
    }
  }

  @Test
  void liveHealthChangesBetweenTwoOpeningsOfUsedBy() throws IOException {
    AtomicInteger health = new AtomicInteger(81);
    World world =
        new World() {
          @Override
          public Map<String, Map<String, Object>> entities() {
            return Map.of("1", Map.of("health", Map.of("current", health.get())));
          }
        };
    Page page = open(LiveServer.builder(game.request()).world(() -> world), "trait/health.html");
    Locator usedBy = fold(page, "used-by");
    assertThat(usedBy).containsText("81");

    usedBy.locator("> summary").click();
    health.set(37);
    usedBy.locator("> summary").click();
    assertThat(usedBy).containsText("37");

    // Folded, it reads nothing, also on a new visit.
    usedBy.locator("> summary").click();
    List<String> asked = new ArrayList<>();
    page.onRequest(request -> asked.add(request.url()));
    page.waitForResponse("**/changes?since=*", page::reload);
    page.evaluate("new Promise((done) => setTimeout(done))");
    assertThat(asked).isNotEmpty().noneMatch(url -> url.endsWith("world.json"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void pressOnAFileOpensItInTheEditor() throws IOException {
    game.write("wiki.yml", "editor: cp {file} .opened").write(POTION, "Heals.");
    Page page = open("item/potion.html");
    page.waitForResponse(
        "**/open", () -> page.locator("[data-file='" + POTION + "']").first().click());
    Path opened = game.folder().resolve(".opened");
    page.waitForCondition(() -> opened.toFile().length() > 0);
    assertThat(opened).hasContent("Heals.");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void enginesFileOpensAndAFailingEditorSaysSo() throws IOException {
    tabs.expectError("500");
    game.write("wiki.yml", "editor: cp {file} .opened/");
    Page page = open("engine/behaviours/stats.html");
    page.locator(".guide-file a").click();
    assertThat(page.locator(".toast")).containsText("The editor failed with status 1");

    Path opened = Files.createDirectory(game.folder().resolve(".opened"));
    page.waitForResponse("**/open", () -> page.locator(".guide-file a").click());
    assertThat(opened.resolve("stats.md")).exists();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void brokenSettingsOpenInTheirOwnEditorFromALegiblePage() throws IOException {
    tabs.expectError("503");
    game.write("wiki.yml", "editor: \"cp {file} .opened\" # mine\ntitle: [");
    Page page = open("");
    assertThat(page.locator("html")).hasCSS("background-color", "rgb(255, 255, 255)");
    page.waitForResponse("**/open", () -> page.locator("spawnite-problems .place").click());

    assertThat(game.folder().resolve(".opened")).content().contains("title: [");
  }

  @Test
  void renamedGuideLeavesAFullPageThatPointsAtItsNewName() throws IOException {
    tabs.expectError("404");
    game.write("wiki/lore.md", "Old tales.");
    Page page = open("guides/lore.html");
    Files.move(game.folder().resolve("wiki/lore.md"), game.folder().resolve("wiki/myths.md"));

    assertThat(page.locator("h1")).hasText("Page not found");
    page.locator("[role=search] input").fill("potion");
    assertThat(page.locator("[role=listbox]")).containsText("Potion");
    page.keyboard().press("Escape");
    page.locator("main a").getByText("Myths").click();
    assertThat(page.locator("main")).containsText("Old tales.");
  }

  @Test
  void addedAndRemovedSheetsAndSlotsAndChangedPreviewsReachTheTab() throws IOException {
    game.write(POTION, "See [[lore]].")
        .write("wiki/lore.md", "Old tales.")
        .write("look.css", "h1 { color: #ff0000 }")
        .write("foot.peb", "Made here");
    Page page = open("item/potion.html");
    Locator link = page.locator(".whole .prose a");
    link.hover();
    assertThat(page.locator(".preview")).containsText("Old tales.");
    page.mouse().move(0, 0);
    game.write("wiki/lore.md", "New tales.");
    awaitEvent(page, "changed wiki/lore.md");
    link.hover();
    assertThat(page.locator(".preview")).containsText("New tales.");

    game.write("wiki.yml", "theme: {css: [look.css], slots: {footer: foot.peb}}");
    assertThat(page.locator("h1")).hasCSS("color", "rgb(255, 0, 0)");
    assertThat(page.locator(".footer")).hasText("Made here");
    game.write("wiki.yml", "title: Plain");
    assertThat(page.locator(".footer")).hasCount(0);
    assertThat(page.locator("h1")).not().hasCSS("color", "rgb(255, 0, 0)");
  }

  @Test
  void pageSaysThatTheServerStoppedAndKeepsATypedRequest() throws IOException {
    tabs.expectError("net::ERR_");
    LiveServer first = tabs.closeLast(LiveServer.builder(game.request()).port(0).start());
    Page page = recording(tabs.open(first.uri() + "item/sword.html"));
    page.locator(".missing-page").click();
    page.locator("dialog textarea").fill("Half a thought");
    first.close();
    assertThat(page.locator("spawnite-problems details")).containsText("has stopped");

    tabs.closeLast(LiveServer.builder(game.request()).port(first.uri().getPort()).start());
    assertThat(page.locator("spawnite-problems")).hasCount(0);
    assertThat(page.locator("dialog textarea")).hasValue("Half a thought");
    assertThat(page.evaluate("window.heard")).as("the page was loaded again").isNull();
  }

  @Test
  void usedByReadsItsRowsAgainAndShowsTheSelectedEntity() throws IOException {
    Map<String, Map<String, Object>> entities = new ConcurrentHashMap<>();
    entities.put("1", Map.of("health", 5));
    entities.put("2", Map.of("health", 7, "wallet", 33));
    World world =
        new World() {
          @Override
          public Map<String, Map<String, Object>> entities() {
            return entities;
          }
        };
    Page page =
        open(LiveServer.builder(game.request()).world(() -> world), "trait/health.html?entity=2");
    Locator usedBy = fold(page, "used-by");
    assertThat(usedBy.locator("li.picked")).containsText("wallet33");
    assertThat(usedBy.locator(".reading")).containsText("Read at");

    entities.remove("1");
    usedBy.getByText("Refresh").click();
    assertThat(usedBy.locator(".count")).hasText("1");
    assertThat(usedBy.locator("li")).hasCount(1);
    assertThat(usedBy.locator("li.picked")).containsText("wallet33");
    assertThat(new AxeBuilder(page).include("main").analyze().getViolations()).isEmpty();
  }

  @Test
  void sortedTableOutlastsTheSaveOfAnotherPage() throws IOException {
    game.write("registries/quests.csv", "name,gold\nbell,9\nfog,2\n").write(POTION, "First.");
    Page page = open("quest/index.html");
    page.locator(".comparison thead").getByText("gold").click();
    game.write(POTION, "Second.");
    awaitEvent(page, "changed " + POTION);
    assertThat(page.locator(".comparison tbody th").first()).hasText("Fog");
  }
}
