package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Plants a marker in every hidden place, and looks for it in all that is published. */
class LeakPropertiesTest {
  /** Hidden in every edition. */
  private static final String SECRET = "zzsecret";

  /** Hidden from players. */
  private static final String INTERNAL = "zzinternal";

  @Property(tries = 12, seed = "24", shrinking = ShrinkingMode.OFF)
  void noMarkerIsPublished(@ForAll long seed) throws IOException {
    Path folder = Files.createTempDirectory("leaks");
    try {
      Random random = new Random(seed);
      Game older = plant(Game.in(folder.resolve("older")), new Random(seed), false);
      Game game = plant(Game.in(folder.resolve("game")), random, true);
      Path jar = folder.resolve("older.jar");
      assertThat(SpawniteWiki.bundleIntoJar(older.request(), jar).succeeded()).isTrue();
      String settings = Files.readString(game.folder().resolve("wiki.yml"));
      game.write("wiki.yml", settings + "versions: {b: ../older.jar, a: ../older}");
      game.with(request -> request.baseline(random.nextBoolean() ? older.folder() : null));

      game.build();
      assertThat(holding(game.site(), SECRET)).isEmpty();
      assertThat(holding(game.site(), INTERNAL)).isNotEmpty();

      game.with(request -> request.audience("players")).build();
      assertThat(holding(game.site(), SECRET)).isEmpty();
      assertThat(holding(game.site(), INTERNAL)).isEmpty();
      assertThat(game.output("guides/guide.html")).contains("Open line", "openPart");

      Path classes = folder.resolve("classes");
      game.with(request -> request.audience(null).baseline(null));
      assertThat(SpawniteWiki.bundleIntoFolder(game.request(), classes).succeeded()).isTrue();
      assertThat(holding(classes, SECRET)).isEmpty();

      Game user =
          Game.in(folder.resolve("user")).write("registries/quests.csv", "name,foe\nhunt,scout");
      user.write("wiki.yml", "audience: players\nkinds: {quest: {links: [{at: foe, kind: unit}]}}");
      user.with(request -> request.engine(classes)).build();
      assertThat(user.output("wiki.json")).contains("scout");
      assertThat(holding(user.site(), SECRET)).isEmpty();
      assertThat(holding(user.site(), INTERNAL)).isEmpty();
    } finally {
      org.assertj.core.util.Files.delete(folder.toFile());
    }
  }

  /** Writes the game. Its older version has the same secrets, and does not hide them yet. */
  private static Game plant(Game game, Random random, boolean hides) {
    String no = pick(random, "no", "OFF", "False", "0", "FALSCH", "faux");
    String flag =
        pick(
            random,
            "draft: true",
            "Draft: yes",
            "published: false",
            "publish: no",
            "unlisted: true");
    String link =
        pick(
            random,
            "{at: foes, kind: [unit, cheat], relation: fights, missing: stub}",
            "{each: foes, at: \"{{ _each | replace({'core:': ''}) }}\", kind: [unit, cheat], relation: fights}");
    String prefix = link.contains("core") ? "core:" : "";
    game.write(
        "wiki.yml",
        """
        pages: wiki
        api: true
        javaSources: [java]
        %s
        relations: {zzinternal_by: zzinternal_of}
        exclude: [%s]
        nav: [guide.md, {ZZSECRET: boss.md}, {ZZSECRET group: [notes/plan.md]}, {ZZINTERNAL: dev.md}]
        kinds:
          unit:
            from: wiki/data/units.json
            fields: {image: ["wiki/img/{name}.png"]}
            inherit: base
            set: {released: "{{ released | default(true) }}"}
            %s
            properties: {hp: Health, foes: Foes}
            template: "{{ page }} {{ properties.foes }} {%% for link in links.fights %%}{{ link.name }}{%% endfor %%}"
            links: [%s, {at: code, by: serial, kind: unit, relation: copies, missing: ignore}]
          relic:
            from: {subtypes: game.Relic}
            where: "{{ released }}"
            properties: {power: Power, next: Next}
          cheat:
            from: wiki/data/cheats.csv
            audience: developers
            links: [{at: gives, kind: unit, relation: zzinternal_by, missing: stub}]
        """
            .formatted(
                pick(random, "", "languages: [en, de]", "twins: true"),
                hides ? pick(random, "wiki/notes/**", "notes", "'**/notes/*'") : "",
                hides
                    ? "where: \"{{ released }}\"\n    omit: [note, serial, code, description]"
                    : "",
                link));
    game.write(
        "wiki/data/units.json",
        """
        [{name: 'scout', hp: 3, foes: ['%1$sknight', '%1$szzsecret_titan', '%1$szzinternal_god'], note: 'zzsecret',
          description: 'zzsecret', code: 'zzsecret1', tuning: 'zzinternal', base: 'zzsecret_titan', released: true},
         {name: 'knight', hp: 9, serial: 'zzsecret1', code: 'zzsecret2'},
         {name: 'zzsecret_titan', hp: 99, released: '%2$s'}]
        """
            .formatted(prefix, no));
    game.write(
        "java/Relic.java",
        """
    package game;
    /** zzinternal */
    public class Relic {
      /** zzsecret */ private String key = "zzsecret";
      /** zzsecret */ static final String CODE = "zzsecret";
      /** zzsecret
       * @hidden */ public void zzsecret() { String zzsecret = "zzsecret"; }
      public int power = 1; boolean released = true; Class<?> next; String tuning = "zzinternal";
      /** zzinternal */ public static class Orb extends Relic {{ next = ZzsecretCrown.class; }}
    }
    /** zzsecret */ class ZzsecretCrown extends Relic {{ released = %s; }}
    """
            .formatted(!hides));
    game.write("wiki/data/cheats.csv", "name,gives\nzzinternal_god,zzinternal_stub");
    game.write(
        "wiki/guide.md",
        """
        Open line. <!-- zzsecret --> [data](data/units.json) [cheats](data/cheats.csv) ![](notes/a.png)

        ::include[boss.md]

        ::include[dev.md]

        ::include[data/units.json]

        ::include[data/cheats.csv]

        ::include[notes/plan.md]

        ::include[unit/%s]

        ::include[src/Server.java]{region=open}

        ![[boss]]

        ![[dev]]
        """
            .formatted("zzsecret_titan.md"));
    game.write("src/Server.java", "zzsecret\n// #region open\nopenPart\n// #endregion\n");
    game.write(
        "wiki/boss.md",
        "---\n"
            + (hides ? flag : "")
            + "\ntitle: zzsecret\ntags: [zzsecret]\n---\n![](zzsecret.png)");
    game.write("wiki/de/boss.md", hides ? "---\ndraft: true\n---\nzzsecret" : "");
    game.write("wiki/dev.md", "---\naudience: Developers\n---\nzzinternal ![](zzinternal.png)");
    game.write("wiki/cheat/zzinternal_god.md", "zzinternal");
    for (String path :
        List.of(
            "unit/zzsecret_titan.md",
            "_drafts/a.md",
            "notes/plan.md",
            "notes/a.png",
            "zzsecret.png",
            "img/zzsecret_titan.png",
            "keystore.properties")) {
      game.write("wiki/" + path, SECRET);
    }
    return game.write("wiki/zzinternal.png", INTERNAL);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<String> holding(Path site, String marker) {
    return Game.snapshot(site).entrySet().stream()
        .filter(
            file ->
                (file.getKey() + new String(file.getValue(), UTF_8))
                    .toLowerCase(Locale.ROOT)
                    .contains(marker))
        .map(
            file ->
                file.getKey()
                    + Pattern.compile("(?is).{0,40}" + marker)
                        .matcher(new String(file.getValue(), UTF_8))
                        .results()
                        .map(found -> ": " + found.group())
                        .findFirst()
                        .orElse(""))
        .toList();
  }
}
