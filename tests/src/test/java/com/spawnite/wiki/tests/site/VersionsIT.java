package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class VersionsIT extends ReadingOnEachHost {
  @Test
  void anOldAddressAndTheSwitcherBothKeepTheHeading() {
    Page page = open(Sites.VERSIONED, "boats/index.html#wind", WIDE);
    arriveAt(page, "Sailing");
    assertThat(page.url()).endsWith("/guides/sailing.html#wind");

    page.locator("[popovertarget='sw:versions']").click();
    page.locator(section("versions") + " a:has-text('1.0')").click();

    arriveAt(page, "Old sailing");
    assertThat(page.url()).endsWith("/v/1.0/guides/sailing.html#wind");
    page.locator(".old-version a").click();
    arriveAt(page, "Sailing");
  }
}
