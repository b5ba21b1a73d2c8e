package com.spawnite.wiki.tests.site;

import static com.spawnite.wiki.tests.Firefox.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.tests.Firefox;
import com.spawnite.wiki.tests.StaticHost;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One short visit in Firefox, where each file on disk is an origin of its own. */
class FirefoxIT {
  private static final String PROPERTIES = "document.getElementById('sw:properties')";
  private static final String SCHEME = "document.documentElement.dataset.scheme";

  private static Firefox firefox;

  @BeforeAll
  static void start(@TempDir Path profile) throws Exception {
    firefox = Firefox.start(profile);
  }

  @AfterAll
  static void stop() {
    if (firefox != null) {
      firefox.close();
    }
  }

  @Test
  void fromDisk() throws Exception {
    String root = Sites.MEADOW.folder().toUri().toString();
    firefox.open(root + "index.html");
    firefox.run("localStorage.setItem('probe', 'set')");
    firefox.open(root + "item/sword.html");
    firefox.await("localStorage.getItem('probe') === null");

    visit(root);

    pick("light");
    firefox.open(Sites.PAGES_ONLY.folder().toUri() + "index.html");
    firefox.await(SCHEME + " === undefined");
  }

  @Test
  void overHttp() throws Exception {
    try (StaticHost host = new StaticHost(Sites.MEADOW.folder(), Duration.ZERO)) {
      visit(host.url());
    }
  }

  private static void visit(String root) throws Exception {
    firefox.open(root + "item/sword.html");
    pick("contrast");
    firefox.type("[id='sw:properties'] > summary", ENTER);
    firefox.await("!" + PROPERTIES + ".open");

    firefox.type(".tile[href*=potion]", ENTER);
    arriveAt("Potion");
    firefox.await(SCHEME + " === 'contrast' && !" + PROPERTIES + ".open");

    pick("");
    firefox.run("history.back()");
    arriveAt("Sword");
    firefox.await(SCHEME + " === undefined && !document.querySelector('.scheme select').value");
    firefox.await("document.activeElement.matches('.tile[href*=potion]')");

    firefox.type(".search input", "heartStone");
    firefox.await("document.querySelector('.result')");
    firefox.type(".search input", ENTER);
    arriveAt("Heart Stone");

    firefox.open(root + "machine/round.html");
    firefox.await("document.querySelector('.diagram svg').textContent.includes('after 20 s')");
    assertThat(firefox.errors()).isEmpty();
  }

  private static void pick(String scheme) throws Exception {
    firefox.run(
        "Object.assign(document.querySelector('.scheme select'), { value: '"
            + scheme
            + "' }).dispatchEvent(new Event('change'))");
  }

  private static void arriveAt(String heading) throws Exception {
    firefox.await("document.querySelector('h1').textContent === '" + heading + "'");
  }
}
