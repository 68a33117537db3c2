-- A dump of a database that commit 626a0c5 wrote through its commands. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE spellings (
	owner TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	bucket INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	katakana TEXT NOT NULL, 
	PRIMARY KEY (owner, "key")
);
INSERT INTO "spellings" VALUES('person discord:1','ee91f2d615c4a0b9',31,'','ノラン');
INSERT INTO "spellings" VALUES('person telegram:2','9d20f7565173e72e',8,'','ジャン');
INSERT INTO "spellings" VALUES('person telegram:3','519967184cd3d147',30,'','シボーン・オブライエン');
INSERT INTO "spellings" VALUES('person telegram:4','64194aa6702f7a5d',61,'','メリー＝ジェン・マクドナルド');
INSERT INTO "spellings" VALUES('person telegram:5','1289ca48a7129049',43,'','ミハイール');
INSERT INTO "spellings" VALUES('person telegram:6','c4655ce03e588cd5',17,'','エンマ');
INSERT INTO "spellings" VALUES('person telegram:7','642de8c6292d1ab2',7,'','ジェイアール・スミス');
INSERT INTO "spellings" VALUES('person telegram:8','142ec21283ad6ccd',22,'','イペッキ');
INSERT INTO "spellings" VALUES('person telegram:9','7e78d7bd77fbac46',0,'','キム・ミンジュン');
INSERT INTO "spellings" VALUES('place telegram:-5','emma',47,'Emma','エンマ');
INSERT INTO "spellings" VALUES('place telegram:-5','mary jane',47,'Mary Jane','メリー・ジェン');
INSERT INTO "spellings" VALUES('place telegram:-5','josé',47,'José','ジョゼー');
INSERT INTO "spellings" VALUES('place telegram:-5','oneil',47,'O''Neil','オニイル');
INSERT INTO "spellings" VALUES('place telegram:-5','st john',47,'St. John','シンジョン');
INSERT INTO "spellings" VALUES('place telegram:-5','anne-marie',47,'Anne-Marie','アヌマリ');
INSERT INTO "spellings" VALUES('place telegram:-5','дмитрий',47,'Дмитрий','ドミトリイ');
INSERT INTO "spellings" VALUES('place telegram:-5','tj',47,'TJ','ティージェ');
CREATE TABLE stamps (
	bucket INTEGER NOT NULL, 
	stamp BIGINT NOT NULL, 
	PRIMARY KEY (bucket)
);
INSERT INTO "stamps" VALUES(-1,4478267587735632910);
INSERT INTO "stamps" VALUES(0,2884153987868758320);
INSERT INTO "stamps" VALUES(1,0);
INSERT INTO "stamps" VALUES(2,0);
INSERT INTO "stamps" VALUES(3,0);
INSERT INTO "stamps" VALUES(4,0);
INSERT INTO "stamps" VALUES(5,0);
INSERT INTO "stamps" VALUES(6,0);
INSERT INTO "stamps" VALUES(7,1471483682677023210);
INSERT INTO "stamps" VALUES(8,5573201464610650025);
INSERT INTO "stamps" VALUES(9,0);
INSERT INTO "stamps" VALUES(10,0);
INSERT INTO "stamps" VALUES(11,0);
INSERT INTO "stamps" VALUES(12,0);
INSERT INTO "stamps" VALUES(13,0);
INSERT INTO "stamps" VALUES(14,0);
INSERT INTO "stamps" VALUES(15,0);
INSERT INTO "stamps" VALUES(16,0);
INSERT INTO "stamps" VALUES(17,6392749114770689233);
INSERT INTO "stamps" VALUES(18,0);
INSERT INTO "stamps" VALUES(19,0);
INSERT INTO "stamps" VALUES(20,0);
INSERT INTO "stamps" VALUES(21,0);
INSERT INTO "stamps" VALUES(22,519100774039899322);
INSERT INTO "stamps" VALUES(23,0);
INSERT INTO "stamps" VALUES(24,0);
INSERT INTO "stamps" VALUES(25,0);
INSERT INTO "stamps" VALUES(26,0);
INSERT INTO "stamps" VALUES(27,0);
INSERT INTO "stamps" VALUES(28,0);
INSERT INTO "stamps" VALUES(29,0);
INSERT INTO "stamps" VALUES(30,853858556124911592);
INSERT INTO "stamps" VALUES(31,987000432498193651);
INSERT INTO "stamps" VALUES(32,0);
INSERT INTO "stamps" VALUES(33,0);
INSERT INTO "stamps" VALUES(34,0);
INSERT INTO "stamps" VALUES(35,0);
INSERT INTO "stamps" VALUES(36,0);
INSERT INTO "stamps" VALUES(37,0);
INSERT INTO "stamps" VALUES(38,0);
INSERT INTO "stamps" VALUES(39,0);
INSERT INTO "stamps" VALUES(40,0);
INSERT INTO "stamps" VALUES(41,0);
INSERT INTO "stamps" VALUES(42,0);
INSERT INTO "stamps" VALUES(43,1123841301624900147);
INSERT INTO "stamps" VALUES(44,0);
INSERT INTO "stamps" VALUES(45,0);
INSERT INTO "stamps" VALUES(46,0);
INSERT INTO "stamps" VALUES(47,5228126281269147791);
INSERT INTO "stamps" VALUES(48,0);
INSERT INTO "stamps" VALUES(49,0);
INSERT INTO "stamps" VALUES(50,0);
INSERT INTO "stamps" VALUES(51,0);
INSERT INTO "stamps" VALUES(52,0);
INSERT INTO "stamps" VALUES(53,0);
INSERT INTO "stamps" VALUES(54,0);
INSERT INTO "stamps" VALUES(55,0);
INSERT INTO "stamps" VALUES(56,0);
INSERT INTO "stamps" VALUES(57,0);
INSERT INTO "stamps" VALUES(58,0);
INSERT INTO "stamps" VALUES(59,0);
INSERT INTO "stamps" VALUES(60,0);
INSERT INTO "stamps" VALUES(61,4099379121564628330);
INSERT INTO "stamps" VALUES(62,0);
INSERT INTO "stamps" VALUES(63,0);
CREATE TABLE uploads (
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "uploads" VALUES(1,'school.yaml (uploaded)','names:
  Zed: ゼド
');
INSERT INTO "uploads" VALUES(2,'school.yaml (uploaded)','names:
  Zed: ゼット
');
CREATE INDEX ix_spellings_bucket ON spellings (bucket);
COMMIT;
