BEGIN TRANSACTION;
CREATE TABLE action (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	message_id INTEGER, 
	summary VARCHAR NOT NULL, 
	market_id INTEGER, 
	doubt_id INTEGER, 
	CONSTRAINT fk_action_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_action_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "action" VALUES(1,1,1,1804334400.0,2,'/import',NULL,NULL);
INSERT INTO "action" VALUES(2,2,2,1804334400.0,5,'/import',NULL,NULL);
INSERT INTO "action" VALUES(3,2,2,1804334400.0,7,'/settings stake=50 commission=5 bank=2000 timezone=Europe/Dublin',NULL,NULL);
INSERT INTO "action" VALUES(4,2,2,1804334400.0,9,'/source clubwatch hit=90 false=20',NULL,NULL);
INSERT INTO "action" VALUES(5,2,2,1804334400.0,11,'/source journalist record=7/10',NULL,NULL);
INSERT INTO "action" VALUES(6,2,2,1804334400.0,13,'/source echo copies=clubwatch',NULL,NULL);
INSERT INTO "action" VALUES(7,2,2,1804334400.0,15,'/match Leeds v Hull price=2.06',1,NULL);
INSERT INTO "action" VALUES(8,2,2,1804334400.0,17,'/prior Núñez 25 with=50 without=44',1,9);
INSERT INTO "action" VALUES(9,2,2,1804334400.0,19,'/news Núñez out source=clubwatch',1,9);
INSERT INTO "action" VALUES(10,2,2,1804334400.0,21,'/lay 20.00 2.06 on=Leeds',1,9);
INSERT INTO "action" VALUES(11,2,2,1804334400.0,23,'/result Núñez out',1,9);
INSERT INTO "action" VALUES(12,2,2,1804334400.0,25,'/close 2.2',1,NULL);
INSERT INTO "action" VALUES(13,2,2,1804334400.0,27,'/winner Hull match=Leeds v Hull',1,NULL);
INSERT INTO "action" VALUES(14,2,2,1804334400.0,29,'/match Arsenal v Spurs price=2.1 kickoff=17:30',2,NULL);
INSERT INTO "action" VALUES(15,2,2,1804334400.0,31,'/prior Saka 30 impact=6 team=Arsenal',2,10);
INSERT INTO "action" VALUES(16,2,2,1804334400.0,33,'/news Saka out source=journalist',2,10);
INSERT INTO "action" VALUES(17,2,2,1804334400.0,35,'/back 10.00 2.10 on=Arsenal',2,10);
INSERT INTO "action" VALUES(18,1,1,1804334400.0,37,'/race Kempton 7.40 Alpha: speed @ 2.5; Beta: course @ 4; Gamma @ 5; Delta @ 6',3,NULL);
INSERT INTO "action" VALUES(19,1,1,1804334400.0,39,'/nonrunner Delta',3,NULL);
INSERT INTO "action" VALUES(20,3,3,1804334400.0,41,'/demo',4,11);
INSERT INTO "action" VALUES(21,3,3,1804334400.0,43,'/news striker out source=clubwatch',4,11);
INSERT INTO "action" VALUES(22,3,4,1804334400.0,45,'/prior striker 40 with=50 without=44',4,11);
INSERT INTO "action" VALUES(23,4,5,1804334400.0,47,'/demo',5,12);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE backlog (
	id INTEGER NOT NULL, 
	telegram_id BIGINT NOT NULL, 
	request VARCHAR NOT NULL, 
	CONSTRAINT pk_backlog PRIMARY KEY (id)
);
INSERT INTO "backlog" VALUES(1,102,'{"chat":102,"person":102,"name":"Bob","private":true,"at":1804334400.0,"text":"/import","message_id":52,"thread":null,"edited":false,"addressed":false,"reply_to":null,"forwarded":null,"quoted":null,"file":{"id":"a file''s id","size":100},"tap":null,"tap_id":null,"command":null,"terminal":false}');
CREATE TABLE bet (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	selection VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	side VARCHAR NOT NULL, 
	stake INTEGER NOT NULL, 
	price FLOAT NOT NULL, 
	commission FLOAT NOT NULL, 
	currency VARCHAR NOT NULL, 
	chance FLOAT, 
	posterior FLOAT, 
	CONSTRAINT pk_bet PRIMARY KEY (id), 
	CONSTRAINT ck_bet_side CHECK (side IN ('back', 'lay')), 
	CONSTRAINT ck_bet_terms CHECK (stake > 0 AND price > 1), 
	CONSTRAINT fk_bet_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bet_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bet_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "bet" VALUES(1,10,1,2,'first','Leeds','lay',2000,2.06,0.05,'£',0.464,6.00000000000000088817e-01);
INSERT INTO "bet" VALUES(2,17,2,2,'first','Arsenal','back',1000,2.1,0.05,'£',4.49190476190476306594e-01,0.75);
CREATE TABLE betsource (
	bet_id INTEGER NOT NULL, 
	source_id INTEGER NOT NULL, 
	CONSTRAINT pk_betsource PRIMARY KEY (bet_id, source_id), 
	CONSTRAINT fk_betsource_bet_id FOREIGN KEY(bet_id) REFERENCES bet (id) ON DELETE CASCADE, 
	CONSTRAINT fk_betsource_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "betsource" VALUES(1,8);
INSERT INTO "betsource" VALUES(2,9);
CREATE TABLE card (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	message_id INTEGER, 
	origin_id INTEGER, 
	checksum INTEGER NOT NULL, 
	market_id INTEGER, 
	doubt_id INTEGER, 
	buttons VARCHAR NOT NULL, 
	question VARCHAR, 
	CONSTRAINT fk_card_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE, 
	CONSTRAINT uq_card_token UNIQUE (token)
);
INSERT INTO "card" VALUES(1,1,1,'Itef7Dm6qLWO',1804334400.0,3,2,2283141557,NULL,NULL,'[["Undo", ["undo", {"?action": "1"}], true, false]]',NULL);
INSERT INTO "card" VALUES(2,2,2,'7XCIaWO1lChD',1804334400.0,6,5,2283141557,NULL,NULL,'[["Undo", ["undo", {"?action": "2"}], true, false]]',NULL);
INSERT INTO "card" VALUES(3,2,2,'ClCY20JxJTmE',1804334400.0,8,7,4103503581,NULL,NULL,'[["Undo", ["undo", {"?action": "3"}], true, false]]',NULL);
INSERT INTO "card" VALUES(4,2,2,'s5KQ0N4l9_yb',1804334400.0,10,9,531047894,NULL,NULL,'[["Undo", ["undo", {"?action": "4"}], true, false]]',NULL);
INSERT INTO "card" VALUES(5,2,2,'ubgDuxfyUSTP',1804334400.0,12,11,3194098310,NULL,NULL,'[["Undo", ["undo", {"?action": "5"}], true, false]]',NULL);
INSERT INTO "card" VALUES(6,2,2,'8ImEgXj3zk65',1804334400.0,14,13,621270753,NULL,NULL,'[["Undo", ["undo", {"?action": "6"}], true, false]]',NULL);
INSERT INTO "card" VALUES(7,2,2,'jftVqs2UeVW1',1804334400.0,16,15,3964002637,1,NULL,'[["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "7"}], true, false]]',NULL);
INSERT INTO "card" VALUES(8,2,2,'M7IOMcI8XZ0V',1804334400.0,18,17,1983310535,1,9,'[["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "8"}], true, false]]',NULL);
INSERT INTO "card" VALUES(9,2,2,'NUFVbMwujL1F',1804334400.0,20,19,1986737989,1,9,'[["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "9"}], true, false], ["Log bet", ["lay", {"stake": "50.00", "price": "2.06", "?once": "yes", "?selection": "first"}], false, false], ["Result: out", ["result", {"was": "out"}], false, false], ["Result: started", ["result", {"was": "started"}], false, false]]',NULL);
INSERT INTO "card" VALUES(10,2,2,'plk3uuj_wipy',1804334400.0,22,21,1386715895,1,9,'[["Hedge", ["hedge", {}], false, false], ["Undo", ["undo", {"?action": "10"}], true, false]]',NULL);
INSERT INTO "card" VALUES(11,2,2,'kWOorlv4jA0p',1804334400.0,24,23,1188063588,1,9,'[["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "11"}], true, false]]',NULL);
INSERT INTO "card" VALUES(12,2,2,'s6qJqXm623dt',1804334400.0,26,25,1524712844,1,NULL,'[["Undo", ["undo", {"?action": "12"}], true, false]]',NULL);
INSERT INTO "card" VALUES(13,2,2,'vGYU4msiNGnV',1804334400.0,28,27,1697132974,1,NULL,'[["Undo", ["undo", {"?action": "13"}], true, false]]',NULL);
INSERT INTO "card" VALUES(14,2,2,'MxDrslJc0UP4',1804334400.0,30,29,2070809858,2,NULL,'[["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "14"}], true, false]]',NULL);
INSERT INTO "card" VALUES(15,2,2,'4eG_CDunqOVd',1804334400.0,32,31,902755219,2,10,'[["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "15"}], true, false]]',NULL);
INSERT INTO "card" VALUES(16,2,2,'iN8wf5xuKczE',1804334400.0,34,33,996661722,2,10,'[["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "16"}], true, false], ["Log bet", ["lay", {"stake": "50.00", "price": "2.1", "?once": "yes", "?selection": "first"}], false, false], ["Result: out", ["result", {"was": "out"}], false, false], ["Result: started", ["result", {"was": "started"}], false, false]]',NULL);
INSERT INTO "card" VALUES(17,2,2,'Rd9LJnrSt373',1804334400.0,36,35,3007054105,2,10,'[["Hedge", ["hedge", {}], false, false], ["Undo", ["undo", {"?action": "17"}], true, false]]',NULL);
INSERT INTO "card" VALUES(18,1,1,'V2I1k66U-bzl',1804334400.0,38,37,1730952643,3,NULL,'[["Why", ["why", {}], false, false], ["Undo", ["undo", {"?action": "18"}], true, false]]',NULL);
INSERT INTO "card" VALUES(19,1,1,'gIfBYt-8HYgj',1804334400.0,40,39,2634294449,3,NULL,'[["Why", ["why", {}], false, false], ["Undo", ["undo", {"?action": "19"}], true, false]]',NULL);
INSERT INTO "card" VALUES(20,3,3,'7SoKPa_8OOai',1804334400.0,42,41,1924484980,4,11,'[["Try it", ["news", {"says": "out", "source": "clubwatch"}], false, false]]',NULL);
INSERT INTO "card" VALUES(21,3,3,'2qgzKOwt16Dy',1804334400.0,44,43,991732200,4,11,'[["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "21"}], true, false], ["Log bet", ["lay", {"stake": "50.00", "price": "2.06", "?once": "yes", "?selection": "first"}], false, false], ["My numbers", ["my numbers", {}], false, false], ["Result: out", ["result", {"was": "out"}], false, false], ["Result: started", ["result", {"was": "started"}], false, false]]',NULL);
INSERT INTO "card" VALUES(22,3,4,'yjXyI_jv1Ixi',1804334400.0,46,45,61577181,4,11,'[["Take 40% as my view now", ["prior", {"prior": "40%", "?now": "yes"}], true, false], ["Why", ["why", {}], false, false], ["New price", ["price", {}], false, false], ["Undo", ["undo", {"?action": "22"}], true, false], ["Log bet", ["lay", {"stake": "50.00", "price": "2.06", "?once": "yes", "?selection": "first"}], false, false], ["My numbers", ["my numbers", {}], false, false], ["Result: out", ["result", {"was": "out"}], false, false], ["Result: started", ["result", {"was": "started"}], false, false]]',NULL);
INSERT INTO "card" VALUES(23,4,5,'GCUGS339Wont',1804334400.0,48,47,1924484980,5,12,'[["Try it", ["news", {"says": "out", "source": "clubwatch"}], false, false]]',NULL);
INSERT INTO "card" VALUES(24,4,5,'rK8qHkVqoL__',1804334400.0,50,49,523345601,NULL,NULL,'[["Club insider (90, 10)", ["news", {"player": "striker", "says": "out", "source": "stranger", "hit": "90", "false": "10"}], true, false], ["Good reporter (80, 20)", ["news", {"player": "striker", "says": "out", "source": "stranger", "hit": "80", "false": "20"}], true, false], ["Mixed record (70, 30)", ["news", {"player": "striker", "says": "out", "source": "stranger", "hit": "70", "false": "30"}], true, false], ["Rumour mill (60, 40)", ["news", {"player": "striker", "says": "out", "source": "stranger", "hit": "60", "false": "40"}], true, false]]','[[["news", {"player": "striker", "says": "out", "source": "stranger"}], ["hit", "false"], "", null], [49, 523345601, 1804334400.0]]');
INSERT INTO "card" VALUES(25,3,4,'X_FJO48IIBkG',1804334400.0,NULL,51,206976662,4,11,'[["Remove clubwatch", ["retract", {"?source": "11"}], false, false]]',NULL);
CREATE TABLE chat (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	telegram_id BIGINT NOT NULL, 
	former_id BIGINT, 
	CONSTRAINT uq_chat_former_id UNIQUE (former_id), 
	CONSTRAINT uq_chat_telegram_id UNIQUE (telegram_id)
);
INSERT INTO "chat" VALUES(1,102,NULL);
INSERT INTO "chat" VALUES(2,101,NULL);
INSERT INTO "chat" VALUES(3,-104,NULL);
INSERT INTO "chat" VALUES(4,103,NULL);
CREATE TABLE closing (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	selection VARCHAR NOT NULL, 
	price FLOAT NOT NULL, 
	CONSTRAINT pk_closing PRIMARY KEY (id), 
	CONSTRAINT ck_closing_price CHECK (price > 1), 
	CONSTRAINT fk_closing_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_closing_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "closing" VALUES(1,12,1,'first',2.2);
CREATE TABLE doubt (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	action_id INTEGER NOT NULL, 
	chat_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR, 
	touched_at FLOAT NOT NULL, 
	settled INTEGER, 
	CONSTRAINT fk_doubt_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_doubt_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE
);
INSERT INTO "doubt" VALUES(1,2,2,'Event 0',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(2,2,2,'Event 1',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(3,2,2,'Event 2',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(4,2,2,'Event 3',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(5,2,2,'Event 4',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(6,2,2,'Event 5',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(7,2,2,'Event 6',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(8,2,2,'Event 7',NULL,1804334400.0,2);
INSERT INTO "doubt" VALUES(9,8,2,'Núñez','nunez',1804334400.0,11);
INSERT INTO "doubt" VALUES(10,15,2,'Saka','saka',1804334400.0,NULL);
INSERT INTO "doubt" VALUES(11,20,3,'Striker','striker',1804334400.0,NULL);
INSERT INTO "doubt" VALUES(12,23,4,'Striker','striker',1804334400.0,NULL);
CREATE TABLE effect (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	doubt_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	side VARCHAR, 
	with_him FLOAT, 
	without FLOAT, 
	impact FLOAT, 
	"before" FLOAT, 
	CONSTRAINT pk_effect PRIMARY KEY (id), 
	CONSTRAINT ck_effect_kind CHECK ((impact IS NULL) = (with_him IS NOT NULL AND without IS NOT NULL)), 
	CONSTRAINT ck_effect_with_him CHECK (with_him > 0 AND with_him < 1), 
	CONSTRAINT ck_effect_without CHECK (without > 0 AND without < 1), 
	CONSTRAINT fk_effect_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_effect_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_effect_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "effect" VALUES(1,8,9,2,'first',0.5,0.44,NULL,NULL);
INSERT INTO "effect" VALUES(2,15,10,2,'first',NULL,NULL,0.06,NULL);
INSERT INTO "effect" VALUES(3,20,11,3,'first',0.5,0.44,NULL,NULL);
INSERT INTO "effect" VALUES(4,22,11,4,'first',0.5,0.44,NULL,NULL);
INSERT INTO "effect" VALUES(5,23,12,5,'first',0.5,0.44,NULL,NULL);
CREATE TABLE factor (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	removed_by INTEGER, 
	chat_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	CONSTRAINT pk_factor PRIMARY KEY (id), 
	CONSTRAINT fk_factor_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_factor_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_factor_removed_by FOREIGN KEY(removed_by) REFERENCES action (id) ON DELETE SET NULL
);
INSERT INTO "factor" VALUES(1,1,NULL,1,'speed','speed');
INSERT INTO "factor" VALUES(2,1,NULL,1,'course','course');
CREATE TABLE fit (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	chat_id INTEGER NOT NULL, 
	factors VARCHAR NOT NULL, 
	model VARCHAR, 
	CONSTRAINT pk_fit PRIMARY KEY (id), 
	CONSTRAINT fk_fit_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_fit_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE
);
INSERT INTO "fit" VALUES(1,1,1,'["speed", "course"]',NULL);
CREATE TABLE fixture (
	id INTEGER NOT NULL, 
	action_id INTEGER, 
	market_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	first VARCHAR NOT NULL, 
	second VARCHAR, 
	side VARCHAR NOT NULL, 
	kickoff FLOAT, 
	CONSTRAINT pk_fixture PRIMARY KEY (id), 
	CONSTRAINT ck_fixture_side CHECK (side IN ('first', 'second')), 
	CONSTRAINT fk_fixture_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_fixture_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "fixture" VALUES(1,7,1,'Leeds v Hull','Leeds','Hull','first',NULL);
INSERT INTO "fixture" VALUES(2,14,2,'Arsenal v Spurs','Arsenal','Spurs','first',NULL);
INSERT INTO "fixture" VALUES(3,14,2,'Arsenal v Spurs','Arsenal','Spurs','first',1804354200.0);
INSERT INTO "fixture" VALUES(4,20,4,'Home v Away','Home','Away','first',NULL);
INSERT INTO "fixture" VALUES(5,23,5,'Home v Away','Home','Away','first',NULL);
CREATE TABLE forecast (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	doubt_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	chance FLOAT NOT NULL, 
	own BOOLEAN NOT NULL, 
	CONSTRAINT pk_forecast PRIMARY KEY (id), 
	CONSTRAINT fk_forecast_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_forecast_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_forecast_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "forecast" VALUES(1,11,9,2,6.00000000000000088817e-01,1);
CREATE TABLE lesson (
	chat_id INTEGER NOT NULL, 
	settled INTEGER NOT NULL, 
	"before" VARCHAR NOT NULL, 
	CONSTRAINT pk_lesson PRIMARY KEY (chat_id, settled), 
	CONSTRAINT fk_lesson_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE
);
INSERT INTO "lesson" VALUES(2,2,'[[["source0", "source0"], null], [["source1", "source1"], null], [["source2", "source2"], null], [["source3", "source3"], null], [["source4", "source4"], null], [["source5", "source5"], null], [["source6", "source6"], null]]');
INSERT INTO "lesson" VALUES(2,11,'[[["clubwatch", "clubwatch"], null]]');
CREATE TABLE market (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	action_id INTEGER NOT NULL, 
	removed_by INTEGER, 
	chat_id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	touched_at FLOAT NOT NULL, 
	live_until FLOAT NOT NULL, 
	owed BOOLEAN NOT NULL, 
	CONSTRAINT ck_market_kind CHECK (kind IN ('match', 'own', 'demo', 'race')), 
	CONSTRAINT fk_market_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_market_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_market_removed_by FOREIGN KEY(removed_by) REFERENCES action (id) ON DELETE SET NULL
);
INSERT INTO "market" VALUES(1,7,NULL,2,'match',1804334400.0,1804399200.0,0);
INSERT INTO "market" VALUES(2,14,NULL,2,'match',1804334400.0,1804354200.0,1);
INSERT INTO "market" VALUES(3,18,NULL,1,'race',1804334400.0,1804399200.0,0);
INSERT INTO "market" VALUES(4,20,NULL,3,'demo',1804334400.0,1804399200.0,0);
INSERT INTO "market" VALUES(5,23,NULL,4,'demo',1804334400.0,1804399200.0,0);
CREATE TABLE member (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	person BIGINT, 
	name VARCHAR NOT NULL, 
	market_id INTEGER, 
	doubt_id INTEGER, 
	card_id INTEGER, 
	CONSTRAINT fk_member_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE
);
INSERT INTO "member" VALUES(1,1,102,'Bob',3,NULL,NULL);
INSERT INTO "member" VALUES(2,2,101,'Ann',2,10,NULL);
INSERT INTO "member" VALUES(3,3,101,'Ann',4,11,NULL);
INSERT INTO "member" VALUES(4,3,102,'Bob',4,11,NULL);
INSERT INTO "member" VALUES(5,4,103,'Cat',5,12,24);
CREATE TABLE nonrunner (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	selection VARCHAR NOT NULL, 
	reduction FLOAT, 
	CONSTRAINT pk_nonrunner PRIMARY KEY (id), 
	CONSTRAINT ck_nonrunner_reduction CHECK (reduction >= 0 AND reduction < 1), 
	CONSTRAINT fk_nonrunner_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_nonrunner_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "nonrunner" VALUES(1,19,3,'delta',NULL);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	delivery VARCHAR NOT NULL
);
INSERT INTO "outbox" VALUES(1,'{"chat":-104,"thread":null,"made_at":1804334400.0,"html":"<b>Striker out: 75.0% (was 40.0%)</b>\nPrior 40.0%: odds 0.667 to 1\n\n<b>clubwatch says out</b>\nStated LR 4.50 = 90% / 20%\n× 4.50: odds 3.00 to 1, or 75.0%\n\n<b>In 1,000 matches</b>\nHe is out in 400, and this news is heard in 360 of those.\nHe starts in 600, and it is heard in 120 of those.\nSo when it is heard, he is out 360 times in 480.\n\n<b>Home''s chance</b>\nWith everyone playing: 50.0%\nWithout Striker: 44.0%\nOver all line-ups: 45.5%, fair price 2.198","buttons":[[["Remove clubwatch","X_FJO48IIBkG:0"]]],"chart":null,"file":null,"reply_to":51,"replaces":null,"card_id":25,"priced":false,"changed":false,"market_id":4}');
INSERT INTO "outbox" VALUES(2,'{"chat":-104,"thread":null,"made_at":1804334400.0,"html":"","buttons":[],"chart":{"title":"Striker","absent":400,"heard_when_absent":360,"heard_when_playing":120,"news":"clubwatch says out","kind":"dots"},"file":null,"reply_to":null,"replaces":null,"card_id":null,"priced":false,"changed":false,"market_id":null}');
CREATE TABLE pastrace (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	day VARCHAR, 
	marks VARCHAR NOT NULL, 
	won VARCHAR NOT NULL, 
	prices VARCHAR, 
	CONSTRAINT pk_pastrace PRIMARY KEY (id), 
	CONSTRAINT fk_pastrace_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE
);
INSERT INTO "pastrace" VALUES(1,1,'race 1 b2c43714','2020-01-01','00 11 00 01 00 00 00','0000010','[13.12, 1.99, 14.54, 10.05, 12.5, 10.86, 12.45]');
INSERT INTO "pastrace" VALUES(2,1,'race 2 74ae43cf','2020-01-01','10 00 00 01 00 00 00 01 10 00 00','00000000010','[9.15, 12.19, 23.68, 23.42, 7.32, 13.82, 35.39, 6.21, 5.91, 12.5, 13.08]');
INSERT INTO "pastrace" VALUES(3,1,'race 3 74ae43cf','2020-01-01','01 00 11 01 00 00 00 00 10 00 00','00001000000','[24.19, 19.41, 5.84, 13.03, 11.51, 13.65, 10.81, 13.82, 4.9, 19.38, 12.79]');
INSERT INTO "pastrace" VALUES(4,1,'race 4 885fb30d','2020-01-01','01 00 01 00 01 00','000010','[2.38, 11.55, 7.08, 8.79, 6.57, 11.58]');
INSERT INTO "pastrace" VALUES(5,1,'race 5 890bca7e','2020-01-01','00 11 00 01 11 00 00 00 01 00','0000000010','[4.24, 17.38, 8.37, 22.38, 7.72, 16.45, 21.14, 12.51, 7.35, 11.22]');
INSERT INTO "pastrace" VALUES(6,1,'race 6 81150e85','2020-01-01','11 10 01 01 10 00 00 00 01 11 00 00','000000010000','[14.44, 13.44, 8.32, 7.89, 6.45, 12.87, 17.9, 23.36, 11.27, 10.83, 20.42, 20.95]');
INSERT INTO "pastrace" VALUES(7,1,'race 7 74ae43cf','2020-01-01','01 11 00 11 00 10 10 01 01 10 00','00000100000','[9.45, 4.38, 23.48, 7.48, 20.39, 11.32, 21.78, 20.53, 6.75, 13.76, 27.42]');
INSERT INTO "pastrace" VALUES(8,1,'race 8 74ae43cf','2020-01-01','00 01 10 00 10 10 01 10 00 00 00','10000000000','[31.84, 9.92, 13.13, 13.1, 6.46, 8.32, 11.37, 8.17, 19.14, 7.1, 27.2]');
INSERT INTO "pastrace" VALUES(9,1,'race 9 b2c43714','2020-01-01','00 00 00 00 00 01 11','0000100','[10.23, 17.31, 11.52, 3.94, 6.33, 6.57, 5.16]');
INSERT INTO "pastrace" VALUES(10,1,'race 10 6120b176','2020-01-01','01 00 00 00 00 10 00 01 00','001000000','[5.05, 14.37, 13.76, 13.09, 8.54, 7.21, 12.58, 6.72, 10.1]');
INSERT INTO "pastrace" VALUES(11,1,'race 11 74ae43cf','2020-01-01','00 01 11 10 00 00 01 00 00 00 00','00000100000','[8.6, 8.76, 20.11, 14.34, 20.45, 8.45, 14.09, 6.46, 11.77, 8.68, 17.51]');
INSERT INTO "pastrace" VALUES(12,1,'race 12 81150e85','2020-01-01','11 10 10 11 10 10 00 00 01 10 11 01','100000000000','[12.83, 19.69, 24.88, 8.68, 18.02, 16.34, 13.61, 23.39, 11.46, 6.58, 7.13, 9.66]');
INSERT INTO "pastrace" VALUES(13,1,'race 13 74ae43cf','2020-01-01','10 00 11 00 00 10 11 00 01 00 01','00000000100','[6.1, 28.27, 7.47, 16.66, 16.04, 14.4, 3.98, 17.71, 9.31, 68.51, 21.97]');
INSERT INTO "pastrace" VALUES(14,1,'race 14 6120b176','2020-01-01','10 00 10 00 01 10 01 00 10','000010000','[9.48, 12.59, 12.9, 11.24, 5.98, 5.81, 7.69, 12.2, 10.31]');
INSERT INTO "pastrace" VALUES(15,1,'race 15 885fb30d','2020-01-01','00 00 10 10 00 11','000100','[9.99, 20.86, 18.36, 2.38, 6.84, 4.33]');
INSERT INTO "pastrace" VALUES(16,1,'race 16 a1e688c3','2020-01-01','01 01 01 00 10 00 00 10','00000010','[18.35, 10.72, 6.75, 22.77, 8.17, 13.37, 2.86, 8.78]');
INSERT INTO "pastrace" VALUES(17,1,'race 17 a1e688c3','2020-01-01','00 01 00 00 00 00 01 00','00100000','[3.98, 7.37, 12.15, 21.08, 20.61, 3.83, 9.68, 14.21]');
INSERT INTO "pastrace" VALUES(18,1,'race 18 74ae43cf','2020-01-01','00 00 10 00 10 00 00 00 11 00 10','00000010000','[8.28, 14.22, 20.7, 12.83, 6.48, 21.12, 10.58, 18.96, 16.82, 9.76, 5.82]');
INSERT INTO "pastrace" VALUES(19,1,'race 19 b2c43714','2020-01-01','00 00 10 00 00 00 00','0100000','[8.35, 3.21, 8.65, 6.06, 12.01, 19.11, 6.57]');
INSERT INTO "pastrace" VALUES(20,1,'race 20 a1e688c3','2020-01-01','01 01 00 10 00 01 11 01','10000000','[6.9, 5.46, 8.37, 5.43, 14.85, 10.78, 18.75, 6.47]');
INSERT INTO "pastrace" VALUES(21,1,'race 21 74ae43cf','2020-01-01','10 00 10 01 00 10 10 01 00 00 10','00001000000','[13.18, 20.38, 9.2, 8.05, 3.97, 9.01, 18.29, 34.16, 12.08, 19.22, 16.44]');
INSERT INTO "pastrace" VALUES(22,1,'race 22 74ae43cf','2020-01-01','01 10 00 00 10 01 00 10 01 00 11','00001000000','[25.55, 14.6, 26.76, 15.48, 4.78, 8.53, 33.1, 6.21, 13.44, 13.45, 8.06]');
INSERT INTO "pastrace" VALUES(23,1,'race 23 885fb30d','2020-01-01','00 00 00 00 00 00','000010','[10.1, 5.99, 8.72, 5.98, 3.03, 8.16]');
INSERT INTO "pastrace" VALUES(24,1,'race 24 a1e688c3','2020-01-01','10 00 00 00 01 10 00 00','10000000','[5.08, 15.67, 10.53, 7.37, 5.55, 13.28, 30.42, 4.54]');
INSERT INTO "pastrace" VALUES(25,1,'race 25 6120b176','2020-01-01','01 01 01 11 10 01 00 00 01','000001000','[9.92, 16.0, 17.49, 7.44, 5.24, 5.47, 10.5, 19.0, 8.09]');
INSERT INTO "pastrace" VALUES(26,1,'race 26 74ae43cf','2020-01-01','10 00 10 01 00 01 10 01 00 00 00','01000000000','[12.18, 24.69, 5.88, 12.31, 12.51, 7.15, 8.54, 9.61, 32.34, 9.65, 19.75]');
INSERT INTO "pastrace" VALUES(27,1,'race 27 6120b176','2020-01-01','00 00 00 00 00 10 10 00 00','001000000','[10.45, 15.86, 4.35, 13.7, 17.57, 5.69, 14.77, 10.73, 6.9]');
INSERT INTO "pastrace" VALUES(28,1,'race 28 a1e688c3','2020-01-01','10 01 00 11 00 00 11 00','00010000','[10.55, 4.82, 10.06, 4.78, 9.77, 10.88, 6.63, 22.73]');
INSERT INTO "pastrace" VALUES(29,1,'race 29 74ae43cf','2020-01-01','01 01 00 00 00 11 00 00 01 00 11','00000100000','[11.02, 9.78, 7.57, 13.83, 26.59, 5.46, 19.28, 18.45, 18.34, 13.21, 6.88]');
INSERT INTO "pastrace" VALUES(30,1,'race 30 b2c43714','2020-01-01','10 10 00 01 00 10 00','0100000','[5.57, 6.87, 6.6, 10.55, 8.94, 7.51, 5.44]');
INSERT INTO "pastrace" VALUES(31,1,'race 31 81150e85','2020-01-02','00 00 00 00 00 10 01 00 00 00 01 01','100000000000','[6.42, 17.98, 11.28, 12.27, 31.12, 7.88, 8.33, 23.98, 38.22, 15.37, 8.46, 11.31]');
INSERT INTO "pastrace" VALUES(32,1,'race 32 a1e688c3','2020-01-02','01 00 01 00 01 01 00 10','00000001','[6.96, 10.26, 5.06, 16.48, 7.72, 7.23, 15.51, 5.95]');
INSERT INTO "pastrace" VALUES(33,1,'race 33 b2c43714','2020-01-02','10 10 10 10 11 00 00','0010000','[6.85, 5.85, 4.83, 7.69, 7.08, 7.33, 14.7]');
INSERT INTO "pastrace" VALUES(34,1,'race 34 81150e85','2020-01-02','00 00 00 01 00 00 00 01 10 00 00 11','000000001000','[27.53, 21.39, 20.68, 13.61, 16.45, 13.32, 17.96, 11.7, 10.97, 8.11, 9.18, 5.14]');
INSERT INTO "pastrace" VALUES(35,1,'race 35 6120b176','2020-01-02','00 00 11 11 00 00 10 00 00','000000100','[13.23, 11.81, 3.6, 6.32, 24.71, 7.12, 27.03, 14.01, 8.72]');
INSERT INTO "pastrace" VALUES(36,1,'race 36 885fb30d','2020-01-02','01 11 00 11 00 11','010000','[5.84, 4.71, 9.07, 6.09, 6.84, 5.12]');
INSERT INTO "pastrace" VALUES(37,1,'race 37 81150e85','2020-01-02','10 01 11 01 01 01 11 00 00 01 10 10','010000000000','[7.41, 10.4, 11.47, 20.14, 9.92, 13.35, 6.75, 12.57, 51.65, 10.8, 15.49, 19.12]');
INSERT INTO "pastrace" VALUES(38,1,'race 38 74ae43cf','2020-01-02','11 10 00 01 00 10 11 00 11 00 01','00100000000','[7.45, 9.8, 13.89, 34.95, 9.08, 21.67, 4.08, 53.92, 9.0, 36.23, 9.58]');
INSERT INTO "pastrace" VALUES(39,1,'race 39 890bca7e','2020-01-02','00 00 00 00 00 01 10 11 10 10','0000001000','[13.24, 15.42, 17.9, 18.75, 19.82, 16.21, 4.85, 4.2, 15.82, 7.63]');
INSERT INTO "pastrace" VALUES(40,1,'race 40 885fb30d','2020-01-02','00 11 00 00 11 11','010000','[19.77, 3.22, 12.32, 4.56, 4.82, 7.63]');
CREATE TABLE placement (
	id INTEGER NOT NULL, 
	action_id INTEGER, 
	doubt_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	team VARCHAR, 
	side VARCHAR NOT NULL, 
	CONSTRAINT pk_placement PRIMARY KEY (id), 
	CONSTRAINT fk_placement_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placement_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placement_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "placement" VALUES(1,8,9,1,NULL,'first');
INSERT INTO "placement" VALUES(2,15,10,2,'first','first');
INSERT INTO "placement" VALUES(3,20,11,4,'first','first');
INSERT INTO "placement" VALUES(4,23,12,5,'first','first');
CREATE TABLE price (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	selection VARCHAR NOT NULL, 
	back FLOAT NOT NULL, 
	lay FLOAT NOT NULL, 
	exponent FLOAT NOT NULL, 
	draw_share FLOAT, 
	at FLOAT NOT NULL, 
	CONSTRAINT pk_price PRIMARY KEY (id), 
	CONSTRAINT ck_price_spread CHECK (back > 1 AND lay >= back), 
	CONSTRAINT fk_price_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_price_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "price" VALUES(1,7,1,'first',2.06,2.06,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(2,14,2,'first',2.1,2.1,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(3,18,3,'alpha',2.5,2.5,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(4,18,3,'beta',4.0,4.0,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(5,18,3,'gamma',5.0,5.0,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(6,18,3,'delta',6.0,6.0,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(7,20,4,'first',2.06,2.06,1.0,NULL,1804334400.0);
INSERT INTO "price" VALUES(8,23,5,'first',2.06,2.06,1.0,NULL,1804334400.0);
CREATE TABLE prior (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	doubt_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	chance FLOAT NOT NULL, 
	CONSTRAINT pk_prior PRIMARY KEY (id), 
	CONSTRAINT ck_prior_chance CHECK (chance > 0 AND chance < 1), 
	CONSTRAINT fk_prior_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_prior_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_prior_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "prior" VALUES(1,8,9,2,0.25);
INSERT INTO "prior" VALUES(2,15,10,2,0.3);
INSERT INTO "prior" VALUES(3,20,11,3,0.25);
INSERT INTO "prior" VALUES(4,22,11,4,0.4);
INSERT INTO "prior" VALUES(5,23,12,5,0.25);
CREATE TABLE profile (
	id INTEGER NOT NULL, 
	action_id INTEGER, 
	source_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	hit FLOAT, 
	false_alarm FLOAT, 
	"right" INTEGER, 
	calls INTEGER, 
	prior FLOAT, 
	copies_id INTEGER, 
	demo BOOLEAN NOT NULL, 
	CONSTRAINT pk_profile PRIMARY KEY (id), 
	CONSTRAINT ck_profile_kind CHECK ((hit IS NOT NULL) + (calls IS NOT NULL) + (copies_id IS NOT NULL) = 1), 
	CONSTRAINT ck_profile_false_alarm CHECK (false_alarm > 0 AND false_alarm < 1), 
	CONSTRAINT ck_profile_hit CHECK (hit > 0 AND hit < 1), 
	CONSTRAINT fk_profile_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_profile_copies_id FOREIGN KEY(copies_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_profile_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE, 
	CONSTRAINT fk_profile_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "profile" VALUES(1,2,1,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(2,2,2,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(3,2,3,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(4,2,4,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(5,2,5,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(6,2,6,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(7,2,7,2,0.7,0.3,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(8,4,8,2,0.9,0.2,NULL,NULL,NULL,NULL,0);
INSERT INTO "profile" VALUES(9,5,9,2,NULL,NULL,7,10,0.25,NULL,0);
INSERT INTO "profile" VALUES(10,6,10,2,NULL,NULL,NULL,NULL,NULL,8,0);
INSERT INTO "profile" VALUES(11,20,11,3,0.9,0.2,NULL,NULL,NULL,NULL,1);
INSERT INTO "profile" VALUES(12,20,12,3,0.8,0.1,NULL,NULL,NULL,NULL,1);
INSERT INTO "profile" VALUES(13,23,13,5,0.9,0.2,NULL,NULL,NULL,NULL,1);
INSERT INTO "profile" VALUES(14,23,14,5,0.8,0.1,NULL,NULL,NULL,NULL,1);
CREATE TABLE racecard (
	id INTEGER NOT NULL, 
	action_id INTEGER, 
	market_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	runners VARCHAR NOT NULL, 
	unlisted INTEGER NOT NULL, 
	CONSTRAINT pk_racecard PRIMARY KEY (id), 
	CONSTRAINT fk_racecard_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_racecard_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "racecard" VALUES(1,18,3,'Kempton 7.40','[["Alpha", {"speed": true}], ["Beta", {"course": true}], ["Gamma", {}], ["Delta", {}]]',0);
CREATE TABLE record (
	chat_id INTEGER NOT NULL, 
	source VARCHAR NOT NULL, 
	other VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	CONSTRAINT pk_record PRIMARY KEY (chat_id, source, other), 
	CONSTRAINT fk_record_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "record" VALUES(2,'clubwatch','clubwatch','[1.0, 1.0, 0.21164021164021157, 0.24, 0.0, 0.0, 0.0, 0.0]');
INSERT INTO "record" VALUES(2,'source0','source0','[1.0, 0.0, -0.19781617225706688, 0.24609375000000003, 1.0, 1.0, -0.06024298001941164, 0.10937500000000003]');
INSERT INTO "record" VALUES(2,'source1','source1','[0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.4217008601358814, 0.10937500000000003]');
INSERT INTO "record" VALUES(2,'source2','source2','[1.0, 1.0, 0.2543350786162288, 0.24609375000000003, 0.0, 0.0, 0.0, 0.0]');
INSERT INTO "record" VALUES(2,'source3','source3','[1.0, 1.0, 0.2543350786162288, 0.24609375000000003, 0.0, 0.0, 0.0, 0.0]');
INSERT INTO "record" VALUES(2,'source4','source4','[1.0, 1.0, 0.2543350786162288, 0.24609375000000003, 0.0, 0.0, 0.0, 0.0]');
INSERT INTO "record" VALUES(2,'source5','source5','[0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.4217008601358814, 0.10937500000000003]');
INSERT INTO "record" VALUES(2,'source6','source6','[0.0, 0.0, 0.0, 0.0, 1.0, 1.0, -0.06024298001941164, 0.10937500000000003]');
CREATE TABLE reminder (
	member_id INTEGER NOT NULL, 
	due FLOAT NOT NULL, 
	thread INTEGER, 
	CONSTRAINT pk_reminder PRIMARY KEY (member_id, due), 
	CONSTRAINT fk_reminder_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "reminder" VALUES(2,1804410000.0,NULL);
INSERT INTO "reminder" VALUES(3,1804410000.0,NULL);
CREATE TABLE report (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	removed_by INTEGER, 
	doubt_id INTEGER NOT NULL, 
	source_id INTEGER NOT NULL, 
	via_id INTEGER, 
	says_out BOOLEAN NOT NULL, 
	published FLOAT NOT NULL, 
	CONSTRAINT pk_report PRIMARY KEY (id), 
	CONSTRAINT fk_report_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_report_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_report_removed_by FOREIGN KEY(removed_by) REFERENCES action (id) ON DELETE SET NULL, 
	CONSTRAINT fk_report_source_id FOREIGN KEY(source_id) REFERENCES source (id) ON DELETE CASCADE, 
	CONSTRAINT fk_report_via_id FOREIGN KEY(via_id) REFERENCES source (id) ON DELETE CASCADE
);
INSERT INTO "report" VALUES(1,2,NULL,1,1,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(2,2,NULL,2,2,NULL,0,1804334400.0);
INSERT INTO "report" VALUES(3,2,NULL,3,3,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(4,2,NULL,4,4,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(5,2,NULL,5,5,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(6,2,NULL,6,6,NULL,0,1804334400.0);
INSERT INTO "report" VALUES(7,2,NULL,7,7,NULL,0,1804334400.0);
INSERT INTO "report" VALUES(8,2,NULL,8,1,NULL,0,1804334400.0);
INSERT INTO "report" VALUES(9,9,NULL,9,8,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(10,16,NULL,10,9,NULL,1,1804334400.0);
INSERT INTO "report" VALUES(11,21,NULL,11,11,NULL,1,1804334400.0);
CREATE TABLE result (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	doubt_id INTEGER NOT NULL, 
	was VARCHAR NOT NULL, 
	prior FLOAT NOT NULL, 
	CONSTRAINT pk_result PRIMARY KEY (id), 
	CONSTRAINT ck_result_was CHECK (was IN ('out', 'in', 'void')), 
	CONSTRAINT ck_result_prior CHECK (prior > 0 AND prior < 1), 
	CONSTRAINT fk_result_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_result_doubt_id FOREIGN KEY(doubt_id) REFERENCES doubt (id) ON DELETE CASCADE
);
INSERT INTO "result" VALUES(1,2,1,'in',0.25);
INSERT INTO "result" VALUES(2,2,2,'out',0.25);
INSERT INTO "result" VALUES(3,2,3,'out',0.25);
INSERT INTO "result" VALUES(4,2,4,'out',0.25);
INSERT INTO "result" VALUES(5,2,5,'out',0.25);
INSERT INTO "result" VALUES(6,2,6,'out',0.25);
INSERT INTO "result" VALUES(7,2,7,'in',0.25);
INSERT INTO "result" VALUES(8,2,8,'in',0.25);
INSERT INTO "result" VALUES(9,11,9,'out',0.25);
CREATE TABLE seen (
	update_id BIGINT NOT NULL, 
	checksum BIGINT NOT NULL, 
	at FLOAT NOT NULL, 
	CONSTRAINT pk_seen PRIMARY KEY (update_id, checksum)
)
 WITHOUT ROWID

;
INSERT INTO "seen" VALUES(1,0,1804334400.0);
INSERT INTO "seen" VALUES(2,0,1804334400.0);
CREATE TABLE setting (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_setting PRIMARY KEY (id), 
	CONSTRAINT fk_setting_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_setting_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "setting" VALUES(1,3,2,'stake','5000');
INSERT INTO "setting" VALUES(2,3,2,'commission','0.05');
INSERT INTO "setting" VALUES(3,3,2,'bank','200000');
INSERT INTO "setting" VALUES(4,3,2,'timezone','"Europe/Dublin"');
CREATE TABLE settlement (
	id INTEGER NOT NULL, 
	action_id INTEGER NOT NULL, 
	market_id INTEGER NOT NULL, 
	winners VARCHAR NOT NULL, 
	CONSTRAINT pk_settlement PRIMARY KEY (id), 
	CONSTRAINT fk_settlement_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_settlement_market_id FOREIGN KEY(market_id) REFERENCES market (id) ON DELETE CASCADE
);
INSERT INTO "settlement" VALUES(1,13,1,'["second"]');
CREATE TABLE source (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	action_id INTEGER NOT NULL, 
	removed_by INTEGER, 
	chat_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	CONSTRAINT fk_source_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_chat_id FOREIGN KEY(chat_id) REFERENCES chat (id) ON DELETE CASCADE, 
	CONSTRAINT fk_source_removed_by FOREIGN KEY(removed_by) REFERENCES action (id) ON DELETE SET NULL
);
INSERT INTO "source" VALUES(1,2,NULL,2,'source0','source0');
INSERT INTO "source" VALUES(2,2,NULL,2,'source1','source1');
INSERT INTO "source" VALUES(3,2,NULL,2,'source2','source2');
INSERT INTO "source" VALUES(4,2,NULL,2,'source3','source3');
INSERT INTO "source" VALUES(5,2,NULL,2,'source4','source4');
INSERT INTO "source" VALUES(6,2,NULL,2,'source5','source5');
INSERT INTO "source" VALUES(7,2,NULL,2,'source6','source6');
INSERT INTO "source" VALUES(8,4,NULL,2,'clubwatch','clubwatch');
INSERT INTO "source" VALUES(9,5,NULL,2,'journalist','journalist');
INSERT INTO "source" VALUES(10,6,NULL,2,'echo','echo');
INSERT INTO "source" VALUES(11,20,NULL,3,'clubwatch','clubwatch');
INSERT INTO "source" VALUES(12,20,NULL,3,'journalist','journalist');
INSERT INTO "source" VALUES(13,23,NULL,4,'clubwatch','clubwatch');
INSERT INTO "source" VALUES(14,23,NULL,4,'journalist','journalist');
CREATE TABLE tally (
	id INTEGER NOT NULL, 
	action_id INTEGER, 
	factor_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	with_won INTEGER NOT NULL, 
	with_lost INTEGER NOT NULL, 
	without_won INTEGER NOT NULL, 
	without_lost INTEGER NOT NULL, 
	CONSTRAINT pk_tally PRIMARY KEY (id), 
	CONSTRAINT ck_tally_counts CHECK (min(with_won, with_lost, without_won, without_lost) >= 0), 
	CONSTRAINT fk_tally_action_id FOREIGN KEY(action_id) REFERENCES action (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tally_factor_id FOREIGN KEY(factor_id) REFERENCES factor (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tally_member_id FOREIGN KEY(member_id) REFERENCES member (id) ON DELETE CASCADE
);
INSERT INTO "tally" VALUES(1,1,1,1,15,95,25,235);
INSERT INTO "tally" VALUES(2,1,2,1,12,103,28,227);
CREATE INDEX ix_backlog_telegram_id ON backlog (telegram_id);
CREATE INDEX ix_seen_at ON seen (at);
CREATE INDEX ix_card_chat_id_message_id ON card (chat_id, message_id);
CREATE INDEX ix_card_chat_id_origin_id ON card (chat_id, origin_id);
CREATE INDEX ix_member_chat_id ON member (chat_id);
CREATE UNIQUE INDEX ix_member_person_chat_id ON member (person, chat_id);
CREATE INDEX ix_action_chat_id_message_id ON action (chat_id, message_id);
CREATE INDEX ix_action_member_id ON action (member_id);
CREATE INDEX ix_reminder_due ON reminder (due);
CREATE INDEX ix_doubt_action_id ON doubt (action_id);
CREATE INDEX ix_doubt_chat_id_key ON doubt (chat_id, "key") WHERE key IS NOT NULL;
CREATE INDEX ix_doubt_chat_id_settled_touched_at ON doubt (chat_id, settled, touched_at);
CREATE INDEX ix_factor_action_id ON factor (action_id);
CREATE INDEX ix_factor_chat_id ON factor (chat_id);
CREATE UNIQUE INDEX ix_factor_chat_id_key ON factor (chat_id, "key") WHERE removed_by IS NULL;
CREATE INDEX ix_factor_removed_by ON factor (removed_by) WHERE removed_by IS NOT NULL;
CREATE INDEX ix_fit_action_id ON fit (action_id);
CREATE INDEX ix_fit_chat_id ON fit (chat_id);
CREATE INDEX ix_market_action_id ON market (action_id);
CREATE INDEX ix_market_chat_id ON market (chat_id) WHERE owed;
CREATE INDEX ix_market_chat_id_kind_live_until ON market (chat_id, kind, live_until);
CREATE INDEX ix_market_removed_by ON market (removed_by) WHERE removed_by IS NOT NULL;
CREATE INDEX ix_pastrace_action_id ON pastrace (action_id);
CREATE INDEX ix_setting_action_id ON setting (action_id);
CREATE INDEX ix_setting_member_id ON setting (member_id);
CREATE INDEX ix_source_action_id ON source (action_id);
CREATE INDEX ix_source_chat_id ON source (chat_id);
CREATE UNIQUE INDEX ix_source_chat_id_key ON source (chat_id, "key") WHERE removed_by IS NULL;
CREATE INDEX ix_source_removed_by ON source (removed_by) WHERE removed_by IS NOT NULL;
CREATE INDEX ix_bet_action_id ON bet (action_id);
CREATE INDEX ix_bet_market_id_member_id ON bet (market_id, member_id);
CREATE INDEX ix_bet_member_id_market_id ON bet (member_id, market_id);
CREATE INDEX ix_closing_action_id ON closing (action_id);
CREATE INDEX ix_closing_market_id ON closing (market_id);
CREATE INDEX ix_effect_action_id ON effect (action_id);
CREATE INDEX ix_effect_doubt_id ON effect (doubt_id);
CREATE INDEX ix_effect_member_id ON effect (member_id);
CREATE INDEX ix_fixture_action_id ON fixture (action_id);
CREATE INDEX ix_fixture_market_id_action_id ON fixture (market_id, action_id);
CREATE INDEX ix_forecast_action_id ON forecast (action_id);
CREATE INDEX ix_forecast_doubt_id ON forecast (doubt_id);
CREATE INDEX ix_forecast_member_id ON forecast (member_id);
CREATE INDEX ix_nonrunner_action_id ON nonrunner (action_id);
CREATE INDEX ix_nonrunner_market_id ON nonrunner (market_id);
CREATE INDEX ix_placement_action_id ON placement (action_id);
CREATE INDEX ix_placement_doubt_id_action_id ON placement (doubt_id, action_id);
CREATE INDEX ix_placement_market_id ON placement (market_id);
CREATE INDEX ix_price_action_id ON price (action_id);
CREATE INDEX ix_price_market_id_selection_action_id ON price (market_id, selection, action_id);
CREATE INDEX ix_prior_action_id ON prior (action_id);
CREATE INDEX ix_prior_doubt_id_member_id_action_id ON prior (doubt_id, member_id, action_id);
CREATE INDEX ix_prior_member_id ON prior (member_id);
CREATE INDEX ix_profile_action_id ON profile (action_id);
CREATE INDEX ix_profile_copies_id ON profile (copies_id);
CREATE INDEX ix_profile_member_id ON profile (member_id);
CREATE INDEX ix_profile_source_id_action_id ON profile (source_id, action_id);
CREATE INDEX ix_racecard_action_id ON racecard (action_id);
CREATE INDEX ix_racecard_market_id_action_id ON racecard (market_id, action_id);
CREATE INDEX ix_report_action_id ON report (action_id);
CREATE INDEX ix_report_doubt_id_source_id_published_action_id ON report (doubt_id, source_id, published, action_id);
CREATE INDEX ix_report_removed_by ON report (removed_by) WHERE removed_by IS NOT NULL;
CREATE INDEX ix_report_source_id ON report (source_id);
CREATE INDEX ix_report_via_id ON report (via_id) WHERE via_id IS NOT NULL;
CREATE INDEX ix_result_action_id ON result (action_id);
CREATE INDEX ix_result_doubt_id_action_id ON result (doubt_id, action_id);
CREATE INDEX ix_settlement_action_id ON settlement (action_id);
CREATE INDEX ix_settlement_market_id_action_id ON settlement (market_id, action_id);
CREATE INDEX ix_tally_action_id ON tally (action_id);
CREATE INDEX ix_tally_factor_id_action_id ON tally (factor_id, action_id);
CREATE INDEX ix_tally_member_id ON tally (member_id);
CREATE INDEX ix_betsource_source_id ON betsource (source_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chat',4);
INSERT INTO "sqlite_sequence" VALUES('member',5);
INSERT INTO "sqlite_sequence" VALUES('action',23);
INSERT INTO "sqlite_sequence" VALUES('card',25);
INSERT INTO "sqlite_sequence" VALUES('source',14);
INSERT INTO "sqlite_sequence" VALUES('doubt',12);
INSERT INTO "sqlite_sequence" VALUES('market',5);
INSERT INTO "sqlite_sequence" VALUES('outbox',2);
COMMIT;
