-- AlterEnum
ALTER TYPE "Stream" ADD VALUE 'labels';

-- AlterTable
ALTER TABLE "StockDay" ADD COLUMN     "quality" JSONB,
ADD COLUMN     "reorderedTicks" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "ColumnMapping" (
    "name" TEXT NOT NULL,
    "columns" JSONB NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ColumnMapping_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "ExperimentStock" (
    "experimentId" TEXT NOT NULL,
    "stockId" TEXT NOT NULL,
    "tick" TEXT,
    "dayIds" TEXT[],

    CONSTRAINT "ExperimentStock_pkey" PRIMARY KEY ("experimentId","stockId")
);

-- CreateIndex
CREATE INDEX "ExperimentStock_stockId_idx" ON "ExperimentStock"("stockId");

-- AddForeignKey
ALTER TABLE "ExperimentStock" ADD CONSTRAINT "ExperimentStock_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExperimentStock" ADD CONSTRAINT "ExperimentStock_stockId_fkey" FOREIGN KEY ("stockId") REFERENCES "Stock"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Earlier experiments read whatever was stored. A run's fingerprint tells whether that has changed since.
INSERT INTO "ExperimentStock" ("experimentId", "stockId", "tick", "dayIds")
SELECT used."experimentId", stock."id", CASE WHEN stock."tickSource" <> 'table' THEN stock."tick" END,
    ARRAY(SELECT "id" FROM "StockDay" WHERE "stockId" = stock."id")
FROM (SELECT DISTINCT "experimentId", "stockId" FROM "Run" JOIN "RunStock" ON "runId" = "id") AS used
JOIN "Stock" AS stock ON stock."id" = used."stockId";
