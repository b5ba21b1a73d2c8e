package com.spawnite.wiki.tests.site;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.spawnite.wiki.tests.Tabs;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a test of the site does as its reader. It reads from disk. */
abstract class Reading {
  static final int WIDE = 1440;
  static final int PANEL = 372;
  static final int HEIGHT = 800;

  @RegisterExtension final Tabs tabs = new Tabs();

  private final Map<Sites, String> roots = new EnumMap<>(Sites.class);

  /** Makes a site reachable, and returns the address of its root. */
  String publish(Path folder) {
    return "file://" + folder.toUri().getRawPath();
  }

  final String url(Sites site, String page) {
    return roots.computeIfAbsent(site, key -> publish(site.folder())) + site.address(page);
  }

  /** Opens a page of the meadow in a wide, dark window. */
  final Page open(String page) {
    return open(Sites.MEADOW, page, WIDE);
  }

  final Page open(Sites site, String page, int width) {
    return open(site, page, width, options -> {});
  }

  final Page open(Sites site, String page, int width, Consumer<Browser.NewContextOptions> changes) {
    return tabs.open(
        url(site, page),
        options ->
            changes.accept(
                options.setViewportSize(width, HEIGHT).setColorScheme(ColorScheme.DARK)));
  }

  /** Goes to a page of the meadow. */
  final void go(Page tab, String page) {
    tab.navigate(url(Sites.MEADOW, page));
  }

  static LocatorAssertions expect(Locator locator) {
    return PlaywrightAssertions.assertThat(locator);
  }

  static LocatorAssertions expect(Page page, String selector) {
    return expect(page.locator(selector));
  }

  /** Waits until the page with this heading has loaded and started its scripts. */
  static void arriveAt(Page page, String heading) {
    expect(page, "h1").hasText(heading);
    page.waitForLoadState();
  }

  /** Returns the selector of one of the site's own sections. */
  static String section(String name) {
    return "[id='sw:" + name + "']";
  }

  /** Returns the selector of the map's group under a label. */
  static String group(String label) {
    return ".map-group:has(> .map-label > span:text-is('" + label + "'))";
  }

  static List<String> texts(Page page, String selector) {
    return page.locator(selector).allTextContents();
  }

  static double number(Page page, String expression) {
    return ((Number) page.evaluate(expression)).doubleValue();
  }

  static String style(Page page, String selector, String property) {
    return (String)
        page.locator(selector)
            .first()
            .evaluate(
                "(element, name) => getComputedStyle(element).getPropertyValue(name)", property);
  }

  /** Waits until no diagram of the page is still to come. */
  static void awaitDiagrams(Page page) {
    expect(page, "figure.diagram:is(:not([data-state]), [aria-busy])").hasCount(0);
  }

  /** Presses a button that copies, and returns what a paste then gives. */
  static String copyWith(Page page, String button) {
    page.evaluate("document.querySelector('.toast').replaceChildren()");
    page.locator(button).click();
    expect(page, ".toast").containsText("Copied");
    page.evaluate("document.querySelector('main').append(document.createElement('textarea'))");
    Locator area = page.locator("main > textarea");
    area.press("ControlOrMeta+v");
    String pasted = area.inputValue();
    area.evaluate("area => area.remove()");
    return pasted;
  }
}
