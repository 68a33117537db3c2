-- A dump of a database that commit 626a0c5 wrote through its commands. Never regenerate it.
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.spellings (
    owner text NOT NULL,
    key text NOT NULL,
    bucket integer NOT NULL,
    name text NOT NULL,
    katakana text NOT NULL
);
CREATE TABLE public.stamps (
    bucket integer NOT NULL,
    stamp bigint NOT NULL
);
CREATE TABLE public.uploads (
    version integer NOT NULL,
    name text NOT NULL,
    text text NOT NULL
);
CREATE SEQUENCE public.uploads_version_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.uploads_version_seq OWNED BY public.uploads.version;
ALTER TABLE ONLY public.uploads ALTER COLUMN version SET DEFAULT nextval('public.uploads_version_seq'::regclass);
INSERT INTO public.alembic_version VALUES
	('1');
INSERT INTO public.spellings VALUES
	('person discord:1', 'ee91f2d615c4a0b9', 31, '', 'ノラン'),
	('person telegram:2', '9d20f7565173e72e', 8, '', 'ジャン'),
	('person telegram:3', '519967184cd3d147', 30, '', 'シボーン・オブライエン'),
	('person telegram:4', '64194aa6702f7a5d', 61, '', 'メリー＝ジェン・マクドナルド'),
	('person telegram:5', '1289ca48a7129049', 43, '', 'ミハイール'),
	('person telegram:6', 'c4655ce03e588cd5', 17, '', 'エンマ'),
	('person telegram:7', '642de8c6292d1ab2', 7, '', 'ジェイアール・スミス'),
	('person telegram:8', '142ec21283ad6ccd', 22, '', 'イペッキ'),
	('person telegram:9', '7e78d7bd77fbac46', 0, '', 'キム・ミンジュン'),
	('place telegram:-5', 'emma', 47, 'Emma', 'エンマ'),
	('place telegram:-5', 'mary jane', 47, 'Mary Jane', 'メリー・ジェン'),
	('place telegram:-5', 'josé', 47, 'José', 'ジョゼー'),
	('place telegram:-5', 'oneil', 47, 'O''Neil', 'オニイル'),
	('place telegram:-5', 'st john', 47, 'St. John', 'シンジョン'),
	('place telegram:-5', 'anne-marie', 47, 'Anne-Marie', 'アヌマリ'),
	('place telegram:-5', 'дмитрий', 47, 'Дмитрий', 'ドミトリイ'),
	('place telegram:-5', 'tj', 47, 'TJ', 'ティージェ');
INSERT INTO public.stamps VALUES
	(1, 0),
	(2, 0),
	(3, 0),
	(4, 0),
	(5, 0),
	(6, 0),
	(9, 0),
	(10, 0),
	(11, 0),
	(12, 0),
	(13, 0),
	(14, 0),
	(15, 0),
	(16, 0),
	(18, 0),
	(19, 0),
	(20, 0),
	(21, 0),
	(23, 0),
	(24, 0),
	(25, 0),
	(26, 0),
	(27, 0),
	(28, 0),
	(29, 0),
	(32, 0),
	(33, 0),
	(34, 0),
	(35, 0),
	(36, 0),
	(37, 0),
	(38, 0),
	(39, 0),
	(40, 0),
	(41, 0),
	(42, 0),
	(44, 0),
	(45, 0),
	(46, 0),
	(48, 0),
	(49, 0),
	(50, 0),
	(51, 0),
	(52, 0),
	(53, 0),
	(54, 0),
	(55, 0),
	(56, 0),
	(57, 0),
	(58, 0),
	(59, 0),
	(60, 0),
	(62, 0),
	(63, 0),
	(31, 2095605689267775091),
	(8, 3162016630854099475),
	(30, 8208756328751788484),
	(61, 7189730247738504725),
	(43, 5470143985779438062),
	(17, 8550192237313880091),
	(7, 9153971441011975959),
	(22, 5547441019727198064),
	(0, 7224948695617058276),
	(47, 4193082223242494102),
	(-1, 591379411095203081);
INSERT INTO public.uploads VALUES
	(1, 'school.yaml (uploaded)', 'names:
  Zed: ゼド
'),
	(2, 'school.yaml (uploaded)', 'names:
  Zed: ゼット
');
SELECT pg_catalog.setval('public.uploads_version_seq', 2, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.spellings
    ADD CONSTRAINT spellings_pkey PRIMARY KEY (owner, key);
ALTER TABLE ONLY public.stamps
    ADD CONSTRAINT stamps_pkey PRIMARY KEY (bucket);
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (version);
CREATE INDEX ix_spellings_bucket ON public.spellings USING btree (bucket);
