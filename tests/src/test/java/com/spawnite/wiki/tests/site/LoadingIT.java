package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page costs to load, and that it holds still meanwhile. */
class LoadingIT extends Reading {
  @Test
  void aPageWithCodeAndNoDiagramKeepsToItsBudget() throws IOException {
    Page page = open("guides/basics/start.html");
    expect(page, "[data-token=keyword]").isVisible();

    assertThat(gzipped(page, "[...document.scripts].map(script => script.src)"))
        .isBetween(1, 40_000);
    assertThat(gzipped(page, "[...document.styleSheets].map(sheet => sheet.href)"))
        .isBetween(1, 20_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {WIDE, PANEL})
  void nothingShiftsOnDisk(int width) {
    assertNothingShifts(publish(Sites.MEADOW.folder()), width);
  }

  /** A busy machine also pauses within a page from disk, but only now and then. */
  @ParameterizedTest
  @ValueSource(ints = {WIDE, PANEL})
  void nothingShiftsWhileAPageArrivesInPieces(int width) throws IOException {
    assertNothingShifts(tabs.serveSlowly(Sites.MEADOW.folder()), width);
  }

  private void assertNothingShifts(String root, int width) {
    Page page =
        tabs.open(
            root + Sites.MEADOW.address("item:sword"),
            options -> options.setViewportSize(width, HEIGHT));
    // A quick machine paints only after the scripts have run, so the places before that are kept
    // too. The microtask lets the page's observers see the last elements, as they do before a
    // paint.
    page.addInitScript(
        """
        window.placeOf = element => (({ x, y }) => `${x} ${y}`)(element.getBoundingClientRect());
        document.addEventListener('DOMContentLoaded', () => queueMicrotask(() => {
          window.places = [...document.querySelectorAll('body *')]
            .filter(element => element.checkVisibility())
            .map(element => [element, placeOf(element)]);
        }));""");
    // A remembered fold is the likeliest thing to move.
    page.locator(section("properties") + " > summary").click();
    for (String address :
        List.of(
            "index.html",
            "spell/index.html",
            "behaviour:roll",
            "school:fire",
            "guides/basics/start.html",
            "whats-new.html")) {
      page.navigate(root + Sites.MEADOW.address(address));
      Object shifted =
          page.evaluate(
              """
              async () => {
                for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
                const observer = new PerformanceObserver(() => {});
                observer.observe({ type: 'layout-shift', buffered: true });
                const moved = places.filter(([element, place]) => element.isConnected && placeOf(element) !== place);
                return observer.takeRecords().flatMap(shift => shift.sources).map(source => source.node)
                  .concat(moved.map(([element]) => element))
                  .map(node => node?.outerHTML?.slice(0, 80) ?? node?.textContent);
              }""");
      assertThat((List<?>) shifted).as(address).isEmpty();
    }
  }

  @Test
  void aHostsMissingPageWorksAtAnyDepth() throws IOException {
    String root = tabs.serve(Sites.MEADOW.folder());
    String missing = Files.readString(Sites.MEADOW.folder().resolve("404.html"));
    Page page = tabs.open(root + "item/sword.html");
    page.route(
        "**/gone.html",
        route ->
            route.fulfill(new Route.FulfillOptions().setContentType("text/html").setBody(missing)));

    page.navigate(root + "far/below/gone.html");
    page.locator(".search input").fill("heartStone");
    page.keyboard().press("Enter");

    arriveAt(page, "Heart Stone");
  }

  private static int gzipped(Page page, String addresses) throws IOException {
    int total = 0;
    for (Object address : (List<?>) page.evaluate(addresses)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (OutputStream zip = new GZIPOutputStream(bytes)) {
        Files.copy(Path.of(URI.create(address.toString())), zip);
      }
      total += bytes.size();
    }
    return total;
  }
}
