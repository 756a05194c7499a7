import type { MakerScreenDealt, MakerScreenGraded } from "tsume-bridge";
import { LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { Figures } from "../../shell/Figures";
import { fullAddress } from "../../shell/route";
import { BoardArea } from "../board/BoardArea";
import { Diagram } from "../board/Diagram";
import { fitBoard } from "../board/layout";
import { gameAddress, t as gameText, playAddress } from "../text";
import { t } from "./text";

/** A share that is neither none nor all is never rounded to look so. */
function percent({ wins, games }: MakerScreenGraded): string {
  const share = (100 * wins) / games;
  return `${share.toFixed(share > 0 && share < 100 && (share < 1 || share > 99) ? 1 : 0)}%`;
}

/** A deal, its grade once that is known, and the ways to pass it on. */
export function DealtBoard({ dealt, graded }: { dealt: MakerScreenDealt; graded: MakerScreenGraded | undefined }) {
  return (
    <>
      <div class="maker-preview" role="img" aria-label={t("preview")}>
        <BoardArea>{(room) => <Diagram board={dealt.board} layout={fitBoard(dealt.board, room, false)} />}</BoardArea>
      </div>
      <div role="status" data-grade>
        <Figures
          items={[
            [t("verdict"), graded ? t(`verdict.${graded.outlook}`) : "…"],
            [t("randomWins"), graded ? percent(graded) : "…"],
          ]}
        />
        <p class="muted">{graded ? t("randomWins.about", { ...graded }) : gameText("thinking")}</p>
      </div>
      <LinkButton label={t("play")} icon="play" primary href={playAddress(dealt.query)} />
      <div class="button-grid">
        <CopyButton label={gameText("copyLink")} text={fullAddress(gameAddress(dealt.query))} />
        <CopyButton label={t("copyFile")} text={dealt.levelFile} />
      </div>
    </>
  );
}
