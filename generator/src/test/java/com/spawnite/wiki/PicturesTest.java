package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest {
  private static final String KIND = "kinds: { mob: { fields: { image: art } } }";

  @TempDir Path folder;

  static byte[] png(int width, int height, IntBinaryOperator argb) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  private static String pictureOf(Game game, String name) {
    return ((Target.Asset) game.wiki().entry(new EntryId("mob", name)).image()).url().value();
  }

  private Game withSheet(String name, String art) throws IOException {
    return Game.in(folder.resolve(name))
        .write("wiki.yml", KIND)
        .write("art/sheet.png", png(32, 16, (x, y) -> 0xff008000 | x << 16 | y))
        .write("registries/mobs.json", "[{name: 'rat', art: '" + art + "'}]");
  }

  @Test
  void aRegistrysImageMayBeAnyKindOfPicture() {
    Game game =
        Game.in(folder)
            .write("registries/items.yml", "rope: {image: rope.bmp}")
            .write("rope.bmp", "BM");
    game.build();
    assertThat(Jsoup.parse(game.output("item/rope.html")).select("main img").attr("src"))
        .endsWith(".bmp");
  }

  @Test
  void cutsTheSameSpriteFromAFolderAndFromItsBundle() throws IOException {
    Game engine =
        withSheet("engine", "art/sheet.png#xywh=16,4,12,10")
            .write("engine/index.md", "# Engine")
            .write("package.json", "{\"name\": \"caves\"}");
    Path jar = folder.resolve("engine.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).problems()).isEmpty();
    List<byte[]> sprites = new ArrayList<>();
    for (Path source : List.of(engine.folder(), jar)) {
      Game game =
          Game.in(folder.resolve("game" + sprites.size()))
              .write("wiki/index.md", "# Game")
              .with(request -> request.engine(source));
      game.build();
      sprites.add(Files.readAllBytes(game.site().resolve(pictureOf(game, "rat"))));
      assertThat(game.output("mob/rat.html")).contains(pictureOf(game, "rat"));
    }
    assertThat(sprites.get(1)).isEqualTo(sprites.get(0));
    BufferedImage sprite = ImageIO.read(new ByteArrayInputStream(sprites.get(0)));
    assertThat(
            List.of(
                sprite.getWidth(), sprite.getHeight(), sprite.getRGB(0, 0), sprite.getRGB(11, 9)))
        .containsExactly(12, 10, 0xff108004, 0xff1b800d);
  }

  @Test
  void saysWhyASpriteCannotBeCut() throws IOException {
    assertThat(withSheet("a", "art/sheet.png#xywh=24,0,16,16").problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("mob:rat", "not inside its sheet of 32×16");
    assertThat(withSheet("b", "art/sheet.png#xywh=1,2,3").problems())
        .singleElement()
        .extracting(Problem::hint)
        .asString()
        .contains("four whole numbers");
    assertThat(
            withSheet("c", "art/sheet.png#xywh=0,0,1,1").write("art/sheet.png", "torn").problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("cannot be cut");
  }

  @Test
  void marksPixelArtAndShapesThatAPageWouldSwallow() throws IOException {
    Game game =
        Game.in(folder)
            .write("wiki.yml", KIND)
            .write(
                "registries/mobs.csv",
                "name,art\nsmall,a.png\nwhite,b.png\nblack,c.png\nsnow,d.png\nink,e.svg\nred,f.svg")
            .write("a.png", png(16, 16, (x, y) -> 0xffcc8844))
            .write("b.png", png(100, 100, (x, y) -> x > y ? 0xffffffff : 0))
            .write("c.png", png(100, 100, (x, y) -> x <= y ? 0 : y < 12 ? 0xffcccccc : 0xff000000))
            .write("d.png", png(100, 100, (x, y) -> 0xffffffff))
            .write("e.svg", "<svg><path d='M0 0h9v9z'/></svg>")
            .write("f.svg", "<svg><path fill='#c00' d='M0 0h9v9z'/></svg>");
    assertThat(
            Stream.of("small", "white", "black", "snow", "ink", "red")
                .map(name -> pictureOf(game, name).replaceFirst("^[^.]*", "")))
        .containsExactly(".pixel.png", ".white.png", ".black.png", ".png", ".black.svg", ".svg");
  }

  @ParameterizedTest
  @CsvSource({
    "art/**/{name}/icon.svg, art/a/axe/icon.svg art/b/out/icon.svg",
    "art/*/{name}/*.svg, art/a/axe/big.svg art/b/out/icon.svg",
    "art/*_{name}.svg, art/1_axe.svg art/3_out.svg",
    "art/{name}_*.svg, art/axe_1.svg art/out_1.svg"
  })
  void aGlobFindsEachRecordsFirstPicture(String glob, String pictures, @TempDir Path root) {
    Game game =
        Game.in(root)
            .write(
                "wiki.yml",
                "kinds: { tool: { from: tools.csv, fields: { image: '" + glob + "' } } }")
            .write("tools.csv", "name,price\naxe,1\nout,2\n");
    String files = "a/axe/icon a/axe/big b/axe/icon b/out/icon 1_axe 2_axe 3_out axe_1 axe_2 out_1";
    for (String file : files.split(" ", -1)) {
      game.write("art/" + file + ".svg", "<svg/>");
    }

    assertThat(game.wiki().entries())
        .extracting(entry -> entry.entry().image())
        .containsExactly(pictures.split(" ", -1));
  }
}
