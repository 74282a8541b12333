-- DropForeignKey
ALTER TABLE "Run" DROP CONSTRAINT "Run_stockId_fkey";

-- DropIndex
DROP INDEX "Run_stockId_idx";

-- AlterTable
ALTER TABLE "CurvePoint" ALTER COLUMN "validationF1" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "job" INTEGER;
UPDATE "Run" SET "job" = "position";
ALTER TABLE "Run" ALTER COLUMN "job" SET NOT NULL;

-- CreateTable
CREATE TABLE "RunStock" (
    "runId" TEXT NOT NULL,
    "stockId" TEXT NOT NULL,

    CONSTRAINT "RunStock_pkey" PRIMARY KEY ("runId","stockId")
);

INSERT INTO "RunStock" ("runId", "stockId") SELECT "id", "stockId" FROM "Run";
ALTER TABLE "Run" DROP COLUMN "stockId";

-- CreateIndex
CREATE INDEX "RunStock_stockId_idx" ON "RunStock"("stockId");

-- CreateIndex
CREATE INDEX "Run_experimentId_job_idx" ON "Run"("experimentId", "job");

-- AddForeignKey
ALTER TABLE "RunStock" ADD CONSTRAINT "RunStock_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunStock" ADD CONSTRAINT "RunStock_stockId_fkey" FOREIGN KEY ("stockId") REFERENCES "Stock"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
